/* A server's means to push. Its libraries and its thread cost nothing until they are needed. */
#pragma once

#include "server/push/sender.h"

typedef struct Pusher Pusher;

/* `origins` is a list, "none", or NULL for the browsers' services. `secret` is the store's. */
Pusher *pusher_open(const char *origins, const char *secret, Problem *problem);
void pusher_close(Pusher *pusher);

/* As far as is known without loading a library. */
bool pusher_is_off(const Pusher *pusher);

/* The public key that browsers subscribe with. NULL if this server does not push. */
const char *pusher_key(Pusher *pusher);

bool pusher_allows(Pusher *pusher, const char *endpoint);

/* It checks the endpoint again, since the list may have been another when that was stored. */
void pusher_send(Pusher *pusher, const Push *push);

/* Takes the next push whose subscription has turned out to be gone. False if there is none. */
bool pusher_collect_gone(Pusher *pusher, Push *push);

uint64_t pusher_count(const Pusher *pusher, DeliveryOutcome outcome);
