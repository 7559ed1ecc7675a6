foreach(name run checks stages)
  add_test(NAME setup/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh")
endforeach()
