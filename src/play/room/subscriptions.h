/* The browsers that take a room's pushes. Each belongs to a key, and lasts while that has a seat.
 */
#pragma once

#include "play/room/tokens.h"
#include "present/json/writer.h"

#include <jansson.h>

enum {
    MAX_SUBSCRIPTIONS_OF_KEY = 4,
    ENDPOINT_SIZE = 1024,
    LANGUAGE_CODE_SIZE = 16,
};

/* What the stored state of a room has in it, if the room has a subscription. */
#define SUBSCRIPTION_MARK "\"p256dh\""

typedef struct {
    Digest key;
    char endpoint[ENDPOINT_SIZE]; /* A secret: it goes into no view, and no log. */
    char p256dh[96];              /* These two are base64url, as the browser gave them. */
    char auth[32];
    char language[LANGUAGE_CODE_SIZE];
    char site[128]; /* The server's address, if that is HTTPS: a contact for the service. */
} Subscription;

/* All zeros is none. The oldest comes first. */
typedef struct {
    Subscription *all;
    size_t count;
} Subscriptions;

bool subscriptions_have(const Subscriptions *list, const Subscription *wanted);

/* It replaces its key's with the same endpoint, or else the oldest of too many. This and the next
 * are false when memory runs out. */
bool subscriptions_add(Subscriptions *list, const Subscription *added);
bool subscriptions_copy(Subscriptions *copy, const Subscriptions *list);

void subscriptions_remove(Subscriptions *list, size_t index);
void subscriptions_free(Subscriptions *list);

/* As a field of a room's stored state. */
void subscriptions_put(JsonWriter *json, const Subscriptions *list);
bool subscriptions_read(const json_t *state, Subscriptions *list);
