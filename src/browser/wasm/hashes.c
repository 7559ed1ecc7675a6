/* What the other layers get from libsodium and the disk, as a browser has it. */
#include "browser/wasm/sha256.h"
#include "core/dice/hashes.h"
#include "storage/saves/save.h"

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

/* The page stores the record that each answer brings, so a match has no file here. */
struct Save {
    char nothing;
};

Save *save_create(const char *path, Problem *problem) {
    (void)path;
    (void)problem;
    static Save nowhere;
    return &nowhere;
}

bool save_write(Save *save, const Record *record, Problem *problem) {
    (void)save;
    (void)record;
    (void)problem;
    return true;
}

void save_close(Save *save) {
    (void)save;
}
