#include "core/dice/hashes.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

Secret secret_random(void) {
    /* It fails only where the system has no source of randomness. */
    if (sodium_init() < 0) {
        abort();
    }
    Secret secret;
    randombytes_buf(secret.bytes, sizeof secret.bytes);
    return secret;
}

Secret hash_of(const void *bytes, size_t size) {
    Secret digest;
    crypto_hash_sha256(digest.bytes, bytes, size);
    return digest;
}

Secret hash_keyed(const Secret *key, const char *first, const char *second) {
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key->bytes, SECRET_BYTES);
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)first, strlen(first));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)second, strlen(second));
    Secret digest;
    crypto_auth_hmacsha256_final(&state, digest.bytes);
    return digest;
}
