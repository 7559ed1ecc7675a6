pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Helpers for the tests of any layer.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . support)
target_link_libraries(test_support PUBLIC covece_files covece_bots PkgConfig::CMOCKA)

# Each tests/LAYER/test_NAME.c is one cmocka program. Other C files in that folder are its helpers.
file(GLOB unit_tests CONFIGURE_DEPENDS */test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name "${source}" NAME_WE)
  get_filename_component(folder "${source}" DIRECTORY)
  get_filename_component(layer "${folder}" NAME)
  file(GLOB helpers CONFIGURE_DEPENDS "${folder}/*.c")
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_executable(${layer}_${name} "${source}" ${helpers})
  target_link_libraries(${layer}_${name} PRIVATE test_support covece_${layer})
  add_test(NAME ${layer}/${name} COMMAND ${layer}_${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

# A folder with other kinds of tests lists them itself.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder "${list}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
add_subdirectory(e2e/released)
