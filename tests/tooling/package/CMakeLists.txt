add_test(NAME package/source COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/source.sh"
                                     "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")

find_program(DPKG dpkg)
add_test(NAME package/deb COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/deb.sh" "${PROJECT_BINARY_DIR}"
                                  "${PROJECT_SOURCE_DIR}")
if(NOT DPKG OR NOT COVECE_MODULES)
  set_tests_properties(package/deb PROPERTIES DISABLED ON)
endif()
