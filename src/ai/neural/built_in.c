/* The weights of data/weights.bin. The WebAssembly module downloads them instead. */
#include "ai/neural/network.h"
#include "base/embedded.h"

_Static_assert(sizeof(Network) == WEIGHTS_SIZE, "the weights are for another shape of network");

extern const EmbeddedFiles WEIGHTS_FILE;

const Network *network_built_in(void) {
    return WEIGHTS_FILE.files[0].data;
}
