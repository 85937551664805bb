# The programs that fit the network for ultimate; train.sh runs them. Neither is built by default.
add_executable(ultimate_selfplay selfplay.c)
add_executable(ultimate_fit fit.c learner.c samples.c)
foreach(program ultimate_selfplay ultimate_fit)
  target_include_directories(${program} PRIVATE ../../src)
  target_link_libraries(${program} PRIVATE ttt::ttt m)
endforeach()
