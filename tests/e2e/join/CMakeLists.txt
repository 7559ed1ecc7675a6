# Terminals in a room of a real server.
foreach(name screen plain)
  add_test(NAME join/${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:covece>)
endforeach()
