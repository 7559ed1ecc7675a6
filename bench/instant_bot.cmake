add_executable(bench_instant_bot "${CMAKE_CURRENT_LIST_DIR}/instant_bot.c")
target_link_libraries(bench_instant_bot PRIVATE covece_rules)
