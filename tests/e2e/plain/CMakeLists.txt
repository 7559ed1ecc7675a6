# Whole runs of the program: through pipes, and on a terminal that tmux provides.
foreach(name game commands input menu terminal)
  add_test(NAME plain/${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:covece>)
endforeach()
