pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
include(register.cmake)

# Helpers for the tests of any layer.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC covece_saves PkgConfig::CMOCKA m)

# unit/ mirrors src/. Each test_NAME.c there is one cmocka program, with the other C files of its
# folder as helpers.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name "${source}" NAME_WE)
  get_filename_component(folder "${source}" DIRECTORY)
  get_filename_component(part "${folder}" NAME)
  string(REGEX MATCH "^unit/((core|ai|present|play|storage|browser)/)?([a-z]+)" _ "${folder}")
  set(layer ${CMAKE_MATCH_3})
  file(GLOB helpers CONFIGURE_DEPENDS "${folder}/*.c")
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_executable(${part}_${name} "${source}" ${helpers})
  target_link_libraries(${part}_${name} PRIVATE test_support covece_${layer})
  covece_test(${part}/${name} IN "${CMAKE_CURRENT_SOURCE_DIR}" COMMAND $<TARGET_FILE:${part}_${name}>)
endforeach()

# A folder with other kinds of tests lists them itself.
file(GLOB lists CONFIGURE_DEPENDS fuzz/CMakeLists.txt */*/CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder "${list}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
