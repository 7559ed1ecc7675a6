/* What the dice get from libsodium elsewhere, as a browser has it. */
#include "core/dice/hashes.h"
#include "browser/wasm/sha256.h"

#include <stdlib.h>
#include <unistd.h>

/* The worker answers this with crypto.getRandomValues. */
Secret secret_random(void) {
    Secret secret;
    if (getentropy(secret.bytes, sizeof secret.bytes) != 0) {
        abort();
    }
    return secret;
}

Secret hash_of(const void *bytes, size_t size) {
    return sha256_of(bytes, size);
}

Secret hash_keyed(const Secret *key, const char *first, const char *second) {
    return sha256_hmac(key, first, second);
}
