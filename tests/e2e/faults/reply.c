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

Reply reply_to(const PlayerGroup *group, const char *tail, const char *token, const char *body) {
    static const ConnectionCallbacks CALLBACKS = {.answered = on_answered, .lost = on_lost};
    const Load *load = group->load;
    char path[3 * WORD_BYTES];
    snprintf(path, sizeof path, "/api/rooms/%s%s", group->room, tail);
    Reply reply = {0};
    Connection connection;
    connection_open(&connection, load->base, load->servers[0].port, &CALLBACKS, &reply);
    connection_request(&connection, path, token, body);
    while (reply.status == 0) {
        event_base_loop(load->base, EVLOOP_ONCE);
    }
    connection_close(&connection);
    return reply;
}
