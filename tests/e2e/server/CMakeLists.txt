find_program(NODE NAMES node nodejs REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME server/${name} COMMAND "${NODE}" "${suite}")
  set_tests_properties(server/${name} PROPERTIES ENVIRONMENT "COVECE=$<TARGET_FILE:covece>"
                                                 TIMEOUT 180)
endforeach()

if(NOT PQ_FOUND)
  message(WARNING "libpq was not found, so PostgreSQL is not tested.")
  return()
endif()

# Each of these gets a cluster of its own.
function(covece_postgres_test name)
  add_test(NAME postgres/${name} COMMAND "${PROJECT_SOURCE_DIR}/scripts/with_postgres.sh" ${ARGN})
  set_tests_properties(postgres/${name} PROPERTIES ENVIRONMENT "COVECE=$<TARGET_FILE:covece>"
                                                   TIMEOUT 180)
endfunction()

# The same tests as for SQLite.
covece_postgres_test(store $<TARGET_FILE:database_test_store>)
foreach(name play refusals)
  covece_postgres_test(${name} "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
endforeach()

file(GLOB suites CONFIGURE_DEPENDS shared/*.test.js)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  covece_postgres_test(${name} "${NODE}" "${suite}")
endforeach()
