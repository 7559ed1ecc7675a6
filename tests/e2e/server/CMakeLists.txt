covece_node_tests(server *.test.js)
covece_node_tests(server deployed/*.test.js WIDE)

# Each of these gets a cluster of its own.
function(covece_postgres_test name)
  covece_test(postgres/${name} WIDE NEEDS PQ_FOUND
              COMMAND "${PROJECT_SOURCE_DIR}/scripts/with_postgres.sh" ${ARGN})
endfunction()

# The same tests as for SQLite.
covece_postgres_test(store $<TARGET_FILE:database_test_store>)
foreach(name league mishaps play push refusals sample seats storing)
  covece_postgres_test(${name} "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
endforeach()

file(GLOB suites CONFIGURE_DEPENDS shared/*.test.js)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  covece_postgres_test(${name} "${NODE}" "${suite}")
endforeach()
