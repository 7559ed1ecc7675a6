#include "browser/wasm/weights.h"

#include "browser/wasm/module.h"

#include <string.h>

static Network network;

const Network *network_built_in(void) {
    return &network;
}

bool module_take_weights(const void *bytes, size_t size) {
    Problem problem;
    if (!network_check(bytes, size, &problem)) {
        return false;
    }
    memcpy(&network, bytes, sizeof network);
    return true;
}

bool weights_are_here(void) {
    return network.version == NETWORK_VERSION;
}

bool weights_ask_for(Query *query) {
    writer_put_flag(&query->answer, "needs_weights", true);
    return true;
}
