# Builds the weights of data/ into the program, in the order of NetworkKind.
set(COVECE_WEIGHTS "${PROJECT_SOURCE_DIR}/data/weights.bin"
                   "${PROJECT_SOURCE_DIR}/data/six-and-teams.bin")
set(COVECE_WEIGHTS_SOURCE "${PROJECT_BINARY_DIR}/generated/weights.c")
covece_embed("${COVECE_WEIGHTS_SOURCE}" WEIGHTS_FILES ${COVECE_WEIGHTS})

set(COVECE_WEIGHTS_SIZE 0)
foreach(weights ${COVECE_WEIGHTS})
  file(SIZE "${weights}" size)
  math(EXPR COVECE_WEIGHTS_SIZE "${COVECE_WEIGHTS_SIZE} + ${size}")
endforeach()
set_property(SOURCE src/ai/neural/built_in.c
             PROPERTY COMPILE_DEFINITIONS WEIGHTS_SIZE=${COVECE_WEIGHTS_SIZE})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${COVECE_WEIGHTS})
