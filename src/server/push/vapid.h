/* How the server proves to a push service that it is the one subscribed to: RFC 8292. */
#pragma once

#include "base/clock.h"
#include "present/text/text.h"
#include "server/push/p256.h"

typedef struct {
    Secret private_key;
    char public_key[(P256_POINT_BYTES * 4 + 2) / 3 + 1]; /* base64url */
} VapidKey;

bool vapid_key_from(const Secret *secret, VapidKey *key);

/* The Authorization header. `contact` is an https: or mailto: URL for the sender. */
bool vapid_header(const VapidKey *key, const char *endpoint, const char *contact, Millis now,
                  Text *header);
