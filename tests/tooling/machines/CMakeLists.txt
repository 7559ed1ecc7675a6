covece_test(machines/others COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/others.sh")

add_executable(seeded_games seeded_games.c)
target_link_libraries(seeded_games PRIVATE covece_simulate)

# The project's own flags, but for the sanitizers.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX sanitize)
get_directory_property(definitions COMPILE_DEFINITIONS)
list(APPEND definitions WEIGHTS_SIZE=${COVECE_WEIGHTS_SIZE})
list(TRANSFORM definitions PREPEND -D)

find_program(ARM64_GCC aarch64-linux-gnu-gcc)
find_program(ARM64_QEMU qemu-aarch64)
covece_test(machines/arm64 WIDE NEEDS ARM64_GCC ARM64_QEMU
            COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/arm64.sh" $<TARGET_FILE:seeded_games>
                    "${PROJECT_SOURCE_DIR}" "${COVECE_WEIGHTS_SOURCE}" ${options} ${definitions})
