# Builds data/weights.bin into the program. Run as a script, this writes the C for that.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${WEIGHTS}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(SIZE "${WEIGHTS}" size)
  file(WRITE "${OUTPUT}" "#include \"ai/neural/network.h\"
_Static_assert(sizeof(Network) == ${size}, \"the weights are for another shape of network\");
static const union { unsigned char bytes[${size}]; Network network; } WEIGHTS = {{${bytes}}};
const Network *network_built_in(void) { return &WEIGHTS.network; }
")
  return()
endif()

set(COVECE_WEIGHTS "${PROJECT_SOURCE_DIR}/data/weights.bin")
set(COVECE_WEIGHTS_SOURCE "${PROJECT_BINARY_DIR}/generated/weights.c")
add_custom_command(
  OUTPUT "${COVECE_WEIGHTS_SOURCE}"
  COMMAND "${CMAKE_COMMAND}" "-DWEIGHTS=${COVECE_WEIGHTS}" "-DOUTPUT=${COVECE_WEIGHTS_SOURCE}"
          -P "${CMAKE_CURRENT_LIST_FILE}"
  DEPENDS "${COVECE_WEIGHTS}" "${CMAKE_CURRENT_LIST_FILE}"
  COMMENT "Embedding the weights"
  VERBATIM)
