# All but the program itself also serves tests/e2e/faults.
set(folder "${CMAKE_CURRENT_LIST_DIR}/load")
add_library(load_players STATIC "${folder}/child.c" "${folder}/connection.c"
            "${folder}/player_group.c" "${folder}/support.c")
target_include_directories(load_players PUBLIC "${CMAKE_CURRENT_LIST_DIR}")
target_link_libraries(load_players PUBLIC covece_base PkgConfig::LIBEVENT)

add_executable(bench_load "${folder}/main.c" "${folder}/disk.c" "${folder}/options.c"
               "${folder}/samples.c" "${folder}/usage.c")
target_link_libraries(bench_load PRIVATE load_players PkgConfig::SQLITE)

add_executable(bench_beside "${folder}/beside.c" "${folder}/usage.c")
target_link_libraries(bench_beside PRIVATE load_players)
