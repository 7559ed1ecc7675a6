# Whole runs of the full-screen game, on a terminal that tmux provides.
foreach(name game input display leaving hints history review)
  add_test(NAME screen/${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:covece>)
endforeach()
