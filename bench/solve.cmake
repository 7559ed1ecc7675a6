add_executable(bench_solve "${CMAKE_CURRENT_LIST_DIR}/solve.c"
                           "${CMAKE_CURRENT_LIST_DIR}/solve_plain.c")
target_link_libraries(bench_solve PRIVATE covece_tablebase m)
