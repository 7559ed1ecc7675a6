# Each test_NAME.sh runs the built program as a user would.
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME cli/${name} COMMAND bash "${script}" $<TARGET_FILE:covece>)
  set_tests_properties(cli/${name} PROPERTIES TIMEOUT 300)
endforeach()
