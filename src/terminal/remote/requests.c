/* The requests beside the stream, one at a time, as a state machine with a row of STEPS for each
 * RequestKind. Each is safe to repeat, and is repeated until the server has answered it.
 *
 *   REQUEST_NONE    the first row that `is_due`: `send`   ->  that row's kind
 *   any other kind  an answer: `accept`                   ->  REQUEST_NONE
 *                   a refusal: `refused`                  ->  REQUEST_NONE, and a view is due
 *                   anything else                         ->  REQUEST_NONE, and a pause */
#include "core/rules/notation.h"
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAIL_SIZE = 64
};

/* A POST of `body`, which this frees, or a GET if that is NULL. */
static void send_to_room(Client *client, const char *tail, const char *token, char *body) {
    char url[URL_SIZE];
    client_url(client, tail, url);
    transfer_begin(&client->request, &(Outgoing){.url = url, .token = token, .body = body});
    free(body);
}

static void get_numbered(Client *client, const char *query, int64_t number) {
    char tail[TAIL_SIZE];
    snprintf(tail, sizeof tail, "%s=%" PRId64, query, number);
    send_to_room(client, tail, "", NULL);
}

static const char *received_text(const Client *client) {
    return client->request.size > 0 ? client->request.received : "";
}

static bool take_word(const json_t *answer, const char *key, char *word, size_t size) {
    bool good = is_safe_word(snapshot_text(answer, key), size);
    if (good) {
        snprintf(word, size, "%s", snapshot_text(answer, key));
    }
    return good;
}

static void room_is_gone(Client *client, long status, const json_t *answer) {
    (void)status;
    (void)answer;
    client->remote.vanished = true;
    client_notify_problem(client, N_("{found} has no such room; check the link or the code"),
                          client->remote.link.server);
}

/* A conflict is left to the caller. */
static void report_refusal(Client *client, long status, const json_t *answer) {
    if (status == HTTP_NOT_FOUND) {
        room_is_gone(client, status, answer);
    } else if (status != HTTP_CONFLICT) {
        client_notify_problem(client, N_("the server refused that: {found}"),
                              snapshot_text(answer, "message"));
    }
}

static bool code_is_due(const Client *client) {
    return client->remote.link.room[0] == '\0';
}

static void send_code(Client *client) {
    char url[URL_SIZE];
    snprintf(url, sizeof url, "%sapi/codes/%s", client->remote.link.server, client->code);
    transfer_begin(&client->request, &(Outgoing){.url = url, .token = ""});
}

static bool accept_code(Client *client, json_t *answer) {
    return take_word(answer, "room", client->remote.link.room, ROOM_ID_SIZE);
}

static bool record_is_due(const Client *client) {
    return client->sync == SYNC_NEEDS_RECORD;
}

static void send_record(Client *client) {
    get_numbered(client, "/record?game", client->unconfirmed.game);
}

/* A record that disagrees with its view counts as a failure, so the next try comes after a pause.
 */
static bool accept_record(Client *client, json_t *answer) {
    (void)answer;
    if (!event_queue_take_record(client, received_text(client), client->request.size)) {
        transfer_fail(&client->request);
    }
    return true;
}

static bool secret_is_due(const Client *client) {
    return client->sync == SYNC_NEEDS_SECRET;
}

static void send_secret(Client *client) {
    get_numbered(client, "/record?game", client->remote.now.game);
}

static bool accept_secret(Client *client, json_t *answer) {
    (void)answer;
    finished_game_take_record(client, received_text(client), client->request.size);
    return true;
}

static bool view_is_due(const Client *client) {
    return client->wants_view;
}

static void send_view(Client *client) {
    get_numbered(client, "?since", client->remote.now.rev);
}

static bool enqueue_view(Client *client, json_t *view) {
    if (json_is_object(view)) {
        json_array_append_new(client->events, json_pack("[sO]", "", view));
    }
    return json_is_object(view);
}

static bool accept_view(Client *client, json_t *answer) {
    client->wants_view &= !json_is_object(answer);
    return enqueue_view(client, answer);
}

static bool needs_salt(const Client *client, Colour colour) {
    const Snapshot *now = &client->remote.now;
    return now->lobby && now->commit.text[0] != '\0' && !colour_in(now->salted, colour) &&
           client->credentials[colour].salted_game != now->game;
}

static Colour seat_to_join(const Client *client) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Credential *credential = &client->credentials[colour];
        bool unanswered = credential->name[0] != '\0' && credential->token[0] == '\0';
        if (unanswered || (colour_in(client->remote.ours, colour) && needs_salt(client, colour))) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

static bool join_is_due(const Client *client) {
    return seat_to_join(client) != COLOUR_NONE;
}

static char *join_body(Client *client, Colour colour) {
    const Credential *credential = &client->credentials[colour];
    char *salt = client->remote.witness.salts[colour].text;
    /* A repeated request has the same salt, since the first may have been taken. */
    if (needs_salt(client, colour) && salt[0] == '\0') {
        char fresh[CREDENTIAL_KEY_SIZE];
        credentials_random_hex(fresh);
        snprintf(salt, SECRET_HEX_SIZE, "%.*s", SECRET_HEX_SIZE - 1, fresh);
    }
    json_t *join = json_pack("{ss ss ss*}", "name", credential->name, "key", credential->key,
                             "salt", needs_salt(client, colour) ? salt : NULL);
    char *body = json_dumps(join, JSON_COMPACT);
    json_decref(join);
    return body;
}

static void send_join(Client *client) {
    client->joining = seat_to_join(client);
    char tail[TAIL_SIZE];
    snprintf(tail, sizeof tail, "/seats/%s", colour_word(client->joining));
    send_to_room(client, tail, "", join_body(client, client->joining));
}

static bool accept_join(Client *client, json_t *answer) {
    Credential *credential = &client->credentials[client->joining];
    if (!take_word(answer, "token", credential->token, sizeof credential->token)) {
        return false;
    }
    credential->salted_game = client->remote.now.lobby ? client->remote.now.game : 0;
    client->wants_view = true;
    return true;
}

static void join_refused(Client *client, long status, const json_t *answer) {
    report_refusal(client, status, answer);
    client->credentials[client->joining] = (Credential){0};
    if (status == HTTP_CONFLICT) {
        client_notify_problem(client, N_("someone else has that seat"), NULL);
        client_store_credentials(client);
    }
}

static bool action_is_due(const Client *client) {
    return client->action != NULL;
}

static void send_action(Client *client) {
    send_to_room(client, "/actions", client_token(client, client->actor),
                 json_dumps(client->action, JSON_COMPACT));
}

static void drop_action(Client *client) {
    json_decref(client->action);
    client->action = NULL;
}

static bool accept_action(Client *client, json_t *answer) {
    if (json_is_object(answer)) {
        drop_action(client);
    }
    return enqueue_view(client, answer);
}

/* After a conflict someone was quicker, or it was our own first try that counted. */
static void action_refused(Client *client, long status, const json_t *answer) {
    report_refusal(client, status, answer);
    drop_action(client);
}

static const struct {
    bool (*is_due)(const Client *client);
    void (*send)(Client *client);
    bool (*accept)(Client *client, json_t *answer); /* False if it is not of the right form. */
    void (*refused)(Client *client, long status, const json_t *answer);
} STEPS[REQUEST_COUNT] = {
    [REQUEST_CODE] = {code_is_due, send_code, accept_code, room_is_gone},
    [REQUEST_RECORD] = {record_is_due, send_record, accept_record, room_is_gone},
    [REQUEST_SECRET] = {secret_is_due, send_secret, accept_secret, room_is_gone},
    [REQUEST_VIEW] = {view_is_due, send_view, accept_view, room_is_gone},
    [REQUEST_JOIN] = {join_is_due, send_join, accept_join, join_refused},
    [REQUEST_ACTION] = {action_is_due, send_action, accept_action, action_refused},
};

static RequestKind next_request(const Client *client) {
    for (RequestKind kind = REQUEST_CODE; !client->remote.vanished && kind < REQUEST_COUNT;
         kind++) {
        if (STEPS[kind].is_due(client)) {
            return kind;
        }
    }
    return REQUEST_NONE;
}

bool requests_are_due(const Client *client) {
    return client->pending != REQUEST_NONE || next_request(client) != REQUEST_NONE;
}

int64_t requests_serve(Client *client) {
    Transfer *request = &client->request;
    RequestKind next = transfer_is_idle(request) ? next_request(client) : REQUEST_NONE;
    if (next == REQUEST_NONE) {
        return INT64_MAX;
    }
    if (clock_now() < request->retry_at) {
        return request->retry_at;
    }
    client->pending = next;
    STEPS[next].send(client);
    return INT64_MAX;
}

static void explain_failure(Client *client, long status) {
    const char *server = client->remote.link.server;
    Notice notice = {.kind = NOTICE_PROBLEM};
    if (status == 0) {
        problem_expected(&notice.problem, N_("no server answers at {found} ({expected})"), server,
                         libcurl.easy_strerror(client->request.result));
    } else if (status == HTTP_TOO_FAST || status >= HTTP_SERVER_ERROR) {
        problem_found(&notice.problem, N_("{found} cannot answer just now; try again soon"),
                      server);
    } else {
        problem_found(&notice.problem, N_("{found} does not answer as a server of this game does"),
                      server);
    }
    client_notify(client, &notice);
}

void requests_finish(Client *client) {
    Transfer *request = &client->request;
    if (!request->done) {
        return;
    }
    long status = transfer_status(request);
    json_t *answer = json_loads(received_text(client), 0, NULL);
    if (status > HTTP_OK && status != HTTP_TOO_FAST && status < HTTP_SERVER_ERROR &&
        snapshot_text(answer, "error")[0] != '\0') {
        STEPS[client->pending].refused(client, status, answer);
        client->wants_view = true;
    } else if (status != HTTP_OK || !STEPS[client->pending].accept(client, answer)) {
        if (!client->joined) {
            explain_failure(client, status);
        }
        transfer_fail(request);
    }
    /* Unless it has been ended as a failure. */
    if (request->done) {
        request->failures = client_is_out_of_sync(client) ? request->failures : 0;
        transfer_end(request);
    }
    json_decref(answer);
    client->pending = REQUEST_NONE;
}
