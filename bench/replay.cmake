add_executable(bench_replay "${CMAKE_CURRENT_LIST_DIR}/replay.c")
target_link_libraries(bench_replay PRIVATE covece_saves)
