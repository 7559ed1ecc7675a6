#include "browser/wasm/weights.h"

#include "browser/wasm/module.h"

#include <string.h>

/* One that has not come has no version, and so is of no kind. */
static Network networks[NETWORK_KINDS];

const Network *network_built_in_of(NetworkKind kind) {
    return &networks[kind];
}

bool module_take_weights(const void *bytes, size_t size) {
    Problem problem;
    if (!network_check(bytes, size, &problem)) {
        return false;
    }
    uint32_t version = 0; /* The bytes need not be aligned. */
    memcpy(&version, (const char *)bytes + offsetof(Network, version), sizeof version);
    memcpy(&networks[version - NETWORK_VERSION], bytes, sizeof(Network));
    return true;
}

bool weights_are_here(const Rules *rules) {
    return networks[network_kind_for(rules)].version != 0;
}

bool weights_ask_for(Query *query, const Rules *rules) {
    writer_put_flag(&query->answer, "needs_weights", true);
    if (network_kind_for(rules) != NETWORK_USUAL) {
        writer_put_text(&query->answer, "file", network_file_name(network_kind_for(rules)));
    }
    return true;
}
