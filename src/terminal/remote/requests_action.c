/* The request that carries an action. */
#include "terminal/remote/request_steps.h"

#include <stdlib.h>
#include <string.h>

static bool action_is_due(const Client *client) {
    return client->action != NULL;
}

/* A stream that can be relied on brings the view, so the answer need not. */
static void send_action(Client *client) {
    char url[URL_SIZE];
    client_url(client, "/actions", url);
    char *body = json_dumps(client->action, JSON_COMPACT);
    transfer_begin(&client->request, &(Outgoing){.url = url,
                                                 .token = client_key(client, client->actor),
                                                 .body = body,
                                                 .lean = client->stream_prompt});
    free(body);
}

static void drop_action(Client *client) {
    json_decref(client->action);
    client->action = NULL;
}

static bool accept_action(Client *client, json_t *answer) {
    if (json_is_object(answer)) {
        drop_action(client);
    }
    if (answer_is_brief(answer)) {
        client->wants_view |= client->stream_rev < snapshot_count(answer, "rev", INT64_MAX);
        return true;
    }
    return requests_enqueue_view(client, answer);
}

/* After a conflict someone was quicker, or it was our own first try that counted. */
static void action_refused(Client *client, long status, const json_t *answer) {
    const char *action = snapshot_text(client->action, "action");
    bool shows_itself = strcmp(action, "roll") == 0 || strcmp(action, "move") == 0 ||
                        strcmp(action, "rematch") == 0;
    if (status != HTTP_CONFLICT) {
        requests_report_refusal(client, status, answer);
    } else if (!shows_itself && client->request.failures == 0) {
        client_notify_problem(client, N_("the room changed just then; try again"), NULL);
    }
    if (status != HTTP_CONFLICT || client->next_step == NEXT_START) {
        client->next_step = NEXT_NOTHING;
    }
    drop_action(client);
}

const RequestStep ACTION_STEP = {action_is_due, send_action, accept_action, action_refused};
