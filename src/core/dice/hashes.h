/* The hashes behind the dice. They and secret_random come from libsodium, in sodium.c, except in
 * WebAssembly, where src/browser/wasm has them. */
#pragma once

#include "core/dice/dice.h"

/* SHA-256. */
Secret hash_of(const void *bytes, size_t size);

/* HMAC-SHA256 of one text followed by another. */
Secret hash_keyed(const Secret *key, const char *first, const char *second);
