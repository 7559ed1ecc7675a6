/* The weights of data/. The WebAssembly module downloads them instead. */
#include "ai/neural/network.h"
#include "base/embedded.h"

_Static_assert(NETWORK_KINDS * sizeof(Network) == WEIGHTS_SIZE,
               "the weights are for another shape of network");

extern const EmbeddedFiles WEIGHTS_FILES; /* In the order of their kinds. */

const Network *network_built_in_of(NetworkKind kind) {
    return WEIGHTS_FILES.files[kind].data;
}
