#include "reply.h"

#include "unit.h"

#include <stdio.h>
#include <string.h>

static void on_answered(void *context, int status, const char *body) {
    *(Reply *)context = (Reply){status, strdup(body)};
}

static void on_lost(void *context) {
    (void)context;
    fail_msg("the server closed a connection without an answer");
}

Reply reply_to(const Party *party, const char *tail, const char *token, const char *body) {
    static const LinkCallbacks CALLBACKS = {.answered = on_answered, .lost = on_lost};
    const Crowd *crowd = party->crowd;
    char path[3 * WORD_BYTES];
    snprintf(path, sizeof path, "/api/rooms/%s%s", party->room, tail);
    Reply reply = {0};
    Link link;
    link_open(&link, crowd->base, crowd->servers[0].port, &CALLBACKS, &reply);
    link_ask(&link, path, token, body);
    while (reply.status == 0) {
        event_base_loop(crowd->base, EVLOOP_ONCE);
    }
    link_close(&link);
    return reply;
}
