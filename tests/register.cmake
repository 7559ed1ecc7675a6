# How a test is added. With add_test alone, one that skips a check would show as passed.

find_program(NODE NAMES node nodejs REQUIRED)

# covece_test(NAME [WIDE] [NEEDS VARIABLE…] [IN FOLDER] COMMAND WORD…)
#   WIDE   leaves it to `./test.sh wide`.
#   NEEDS  makes it a skipped test if one of these variables is false.
# The command finds the program in COVECE.
function(covece_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test WIDE IN "NEEDS;COMMAND")
  foreach(need ${test_NEEDS})
    if(NOT ${need})
      set(test_COMMAND echo "SKIPPED: this build lacks ${need}")
    endif()
  endforeach()
  add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/scripts/run_test.sh" ${test_COMMAND}
           WORKING_DIRECTORY "${test_IN}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "COVECE=$<TARGET_FILE:covece>"
                                          SKIP_RETURN_CODE 77 TIMEOUT 300)
  if(test_WIDE)
    set_tests_properties(${name} PROPERTIES LABELS wide)
  endif()
endfunction()

# covece_shell_tests(GROUP SCRIPT…): each script gets the program as its argument.
function(covece_shell_tests group)
  foreach(script ${ARGN})
    get_filename_component(name "${script}" NAME_WE)
    get_filename_component(path "${script}" ABSOLUTE)
    covece_test(${group}/${name} COMMAND bash "${path}" $<TARGET_FILE:covece>)
  endforeach()
endfunction()

# covece_node_tests(GROUP PATTERN [OPTION…]): the options are those of covece_test.
function(covece_node_tests group pattern)
  file(GLOB suites CONFIGURE_DEPENDS "${pattern}")
  foreach(suite ${suites})
    get_filename_component(name "${suite}" NAME_WE)
    covece_test(${group}/${name} ${ARGN} COMMAND "${NODE}" "${suite}")
  endforeach()
endfunction()
