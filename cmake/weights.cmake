# Builds data/weights.bin into the program.
set(COVECE_WEIGHTS "${PROJECT_SOURCE_DIR}/data/weights.bin")
set(COVECE_WEIGHTS_SOURCE "${PROJECT_BINARY_DIR}/generated/weights.c")
covece_embed("${COVECE_WEIGHTS_SOURCE}" WEIGHTS_FILE "${COVECE_WEIGHTS}")

file(SIZE "${COVECE_WEIGHTS}" size)
set_property(SOURCE src/ai/neural/built_in.c PROPERTY COMPILE_DEFINITIONS WEIGHTS_SIZE=${size})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${COVECE_WEIGHTS}")
