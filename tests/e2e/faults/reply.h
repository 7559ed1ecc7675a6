/* A request to a party's room, waited for. */
#pragma once

#include "load/party.h"

typedef struct {
    int status;
    char *body; /* For the caller to free. */
} Reply;

/* `tail` follows the room's path. `token` and `body` are as for link_ask. */
Reply reply_to(const Party *party, const char *tail, const char *token, const char *body);
