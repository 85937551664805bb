# For the tests and the linters. A student needs only the cc command at the top of each program.
set(CMAKE_C_STANDARD 99)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)

foreach(name two_players manual_or_auto against_computer)
  file(GLOB sources CONFIGURE_DEPENDS ${name}.c ${name}/*.c)
  add_executable(classic_${name} ${sources})
  set_target_properties(classic_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
