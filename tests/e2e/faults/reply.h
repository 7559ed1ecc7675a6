/* A request to a group's room, waited for. */
#pragma once

#include "load/player_group.h"

typedef struct {
    int status;
    char *body; /* For the caller to free. */
} Reply;

/* `tail` follows the room's path. `token` and `body` are as for connection_request. */
Reply reply_to(const PlayerGroup *group, const char *tail, const char *token, const char *body);
