/* A push's body, which only its browser can read: RFC 8291, in one record of RFC 8188.
 *
 *     salt | record size | 65 | the sender's public key | text, 2 | tag
 *                                                         └ AES-128-GCM ┘ */
#pragma once

#include "server/push/p256.h"

enum {
    PUSH_AUTH_BYTES = 16,
    PUSH_SALT_BYTES = 16,
    PUSH_BODY_MAX_BYTES = 1536,
};

typedef struct {
    P256Point public_key;
    uint8_t auth[PUSH_AUTH_BYTES];
} BrowserKeys;

/* Random, and for one body alone. */
typedef struct {
    Secret private_key;
    uint8_t salt[PUSH_SALT_BYTES];
} OneTimeKeys;

typedef struct {
    uint8_t bytes[PUSH_BODY_MAX_BYTES];
    size_t size;
} PushBody;

/* From a subscription's texts. False if they are no keys. */
bool browser_keys_read(const char *p256dh, const char *auth, BrowserKeys *keys);

/* False if the text is too long, or memory runs out. */
bool push_encrypt(const char *text, const BrowserKeys *browser, const OneTimeKeys *own,
                  PushBody *body);
