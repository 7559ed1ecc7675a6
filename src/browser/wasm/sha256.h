/* SHA-256 (FIPS 180-4) and its HMAC (RFC 2104), for the dice in a browser. No package has libsodium
 * for WebAssembly, and a page on plain HTTP has no crypto.subtle. Tested against libsodium.
 */
#pragma once

#include "core/dice/dice.h"

Secret sha256_of(const void *bytes, size_t size);

/* Of one text followed by another. */
Secret sha256_hmac(const Secret *key, const char *first, const char *second);
