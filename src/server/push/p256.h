/* The curve P-256, on plain bytes. libcrypto must have been loaded. */
#pragma once

#include "core/dice/dice.h"

enum {
    P256_NUMBER_BYTES = 32,
    P256_POINT_BYTES = 1 + 2 * P256_NUMBER_BYTES,
    P256_SIGNATURE_BYTES = 2 * P256_NUMBER_BYTES,
};

/* A public key, uncompressed. A private one is a Secret. */
typedef struct {
    uint8_t bytes[P256_POINT_BYTES];
} P256Point;

bool p256_public_key(const Secret *private_key, P256Point *public_key);
bool p256_is_on_curve(const P256Point *point);

/* ECDH. */
bool p256_agree(const Secret *private_key, const P256Point *peer, Secret *shared);

/* ECDSA over SHA-256, as r and then s. */
bool p256_sign(const Secret *private_key, const char *text,
               uint8_t signature[P256_SIGNATURE_BYTES]);
