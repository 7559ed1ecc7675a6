add_executable(bench_losses bench/losses.c)
target_link_libraries(bench_losses PRIVATE covece_tablebase covece_bots m)
