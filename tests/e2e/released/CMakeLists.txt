find_program(NODE NAMES node nodejs REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME released/${name} COMMAND "${NODE}" "${suite}")
  set_tests_properties(released/${name} PROPERTIES ENVIRONMENT "COVECE=$<TARGET_FILE:covece>")
endforeach()
