# Writes PAGE: index.html, filled with the drawings and with the bundles in the current folder.
file(READ page.js page)
file(READ worker.js worker)
file(READ style.css style)
file(READ ${CMAKE_CURRENT_LIST_DIR}/drawings.svg drawings)
configure_file(${CMAKE_CURRENT_LIST_DIR}/index.html ${PAGE} @ONLY)
file(TOUCH ${PAGE})
