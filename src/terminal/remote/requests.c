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

static void report_refusal(Client *client, long status, const json_t *answer) {
    Notice notice = {.kind = NOTICE_PROBLEM};
    client_explain_refusal(client, status, answer, &notice.problem);
    client_notify(client, &notice);
}

static void room_is_gone(Client *client, long status, const json_t *answer) {
    (void)status;
    client->remote.vanished = true;
    report_refusal(client, HTTP_NOT_FOUND, answer);
}

/* A restored backup may lack the game and still have the room, which a view will tell. */
static void record_refused(Client *client, long status, const json_t *answer) {
    (void)status;
    (void)answer;
    client->sync = client->sync == SYNC_NEEDS_SECRET ? SYNC_FOLLOWING : SYNC_NEEDS_VIEW;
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
    if (!event_queue_take_record(client, transfer_text(&client->request), client->request.size)) {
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
    finished_game_take_record(client, transfer_text(&client->request), client->request.size);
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
        event_queue_add(client, "", view, client->request_since);
    }
    return json_is_object(view);
}

static bool accept_view(Client *client, json_t *answer) {
    client->wants_view &= !json_is_object(answer);
    return enqueue_view(client, answer);
}

static int key_to_look_up(const Client *client) {
    for (int i = 0; i < client->ring.count; i++) {
        if (client->ring.keys[i].roster != client->remote.now.roster) {
            return i;
        }
    }
    return -1;
}

static bool me_is_due(const Client *client) {
    return key_to_look_up(client) >= 0;
}

static void send_me(Client *client) {
    client->request_key = key_to_look_up(client);
    client->request_roster = client->remote.now.roster;
    send_to_room(client, "/me", client->ring.keys[client->request_key].text, NULL);
}

static bool accept_me(Client *client, json_t *answer) {
    const json_t *people = json_object_get(answer, "people");
    if (!json_is_array(people)) {
        return false;
    }
    RoomKey *key = &client->ring.keys[client->request_key];
    RoomKey before = *key;
    bool has_request = json_object_get(answer, "request") != NULL;
    key->roster = client->request_roster;
    key->host = json_is_true(json_object_get(answer, "host"));
    key->asking = has_request && !json_is_true(json_object_get(answer, "refused"));
    key->people = 0;
    for (size_t i = 0; i < json_array_size(people); i++) {
        key->people |= (uint64_t)1
                       << snapshot_count(json_array_get(people, i), "id", MOST_PERSON_ID);
    }
    client->remote.signed_out |= before.people != 0 && key->people == 0;
    if (key->is_new && key->people != 0) {
        key->is_new = false;
        client_store_keys(client);
    }
    if (before.asking && !key->asking && key->people == 0) {
        keyring_prune(&client->ring);
        client_store_keys(client);
        if (!has_request) {
            client_notify(client, &(Notice){.kind = NOTICE_UNANSWERED});
        }
    }
    return true;
}

/* Takes `join` over. */
static void send_to_seat(Client *client, Colour colour, json_t *join) {
    char tail[TAIL_SIZE];
    snprintf(tail, sizeof tail, "/seats/%s", colour_word(colour));
    send_to_room(client, tail, client->host_token, json_dumps(join, JSON_COMPACT));
    json_decref(join);
}

static bool takes_salts(const Snapshot *now) {
    return now->lobby && now->commit.text[0] != '\0';
}

/* A repeated request has the same salt, since the first may have been taken. */
static const char *salt_for(Client *client, Colour colour) {
    char *salt = client->remote.witness.salts[colour].text;
    if (salt[0] == '\0') {
        char fresh[KEY_TEXT_SIZE];
        keyring_random_hex(fresh);
        snprintf(salt, SECRET_HEX_SIZE, "%.*s", SECRET_HEX_SIZE - 1, fresh);
    }
    return salt;
}

static bool join_is_due(const Client *client) {
    return client->sitting.colour != COLOUR_NONE;
}

static void send_join(Client *client) {
    const Sitting *sitting = &client->sitting;
    const char *name = sitting->person.kind == SEAT_PERSON ? sitting->person.name : NULL;
    /* The host may start as soon as the seat is taken, so the salt cannot come later. */
    bool salts = !sitting->ask && takes_salts(&client->remote.now);
    send_to_seat(client, sitting->colour,
                 json_pack("{ss ss* ss* sb}", "key", client_key(client, COLOUR_NONE), "name", name,
                           "salt", salts ? salt_for(client, sitting->colour) : NULL, "ask",
                           sitting->ask));
}

static bool accept_salt(Client *client, json_t *answer) {
    client->wants_view = true;
    if (json_is_object(answer)) {
        client->salted_rev[client->salting] = client->request_since;
    }
    return json_is_object(answer);
}

static bool accept_join(Client *client, json_t *answer) {
    if (json_is_object(answer)) {
        client->sitting.colour = COLOUR_NONE;
        client->wants_view = true;
    }
    return json_is_object(answer);
}

static void join_refused(Client *client, long status, const json_t *answer) {
    if (!colour_in(client->remote.ours, client->sitting.colour)) {
        client->remote.witness.salts[client->sitting.colour] = (SecretHex){0};
    }
    client->sitting.colour = COLOUR_NONE;
    if (status == HTTP_CONFLICT || status == HTTP_NOT_FOUND) {
        client_notify_problem(client, N_("someone else has that seat"), NULL);
    } else {
        report_refusal(client, status, answer);
    }
    keyring_prune(&client->ring);
    client_store_keys(client);
}

static Colour seat_to_salt(const Client *client) {
    const Snapshot *now = &client->remote.now;
    for (Colour colour = 0; takes_salts(now) && colour < COLOUR_COUNT; colour++) {
        if (colour_in(client->remote.ours & ~now->salted, colour) &&
            client->salted_rev[colour] != now->rev) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

static bool salt_is_due(const Client *client) {
    return seat_to_salt(client) != COLOUR_NONE;
}

static void send_salt(Client *client) {
    Colour colour = seat_to_salt(client);
    client->salting = colour;
    send_to_seat(
        client, colour,
        json_pack("{ss ss}", "key", client_key(client, colour), "salt", salt_for(client, colour)));
}

/* The seat has changed hands meanwhile, as the next view shows. */
static void salt_refused(Client *client, long status, const json_t *answer) {
    (void)status;
    (void)answer;
    client->salted_rev[client->salting] = client->request_since;
}

static bool action_is_due(const Client *client) {
    return client->action != NULL;
}

static void send_action(Client *client) {
    send_to_room(client, "/actions", client_key(client, client->actor),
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
    const char *action = snapshot_text(client->action, "action");
    bool shows_itself = strcmp(action, "roll") == 0 || strcmp(action, "move") == 0 ||
                        strcmp(action, "rematch") == 0;
    if (status != HTTP_CONFLICT) {
        report_refusal(client, status, answer);
    } else if (!shows_itself && client->request.failures == 0) {
        client_notify_problem(client, N_("the room changed just then; try again"), NULL);
    }
    if (status != HTTP_CONFLICT || client->next_step == NEXT_START) {
        client->next_step = NEXT_NOTHING;
    }
    drop_action(client);
}

static const struct {
    bool (*is_due)(const Client *client);
    void (*send)(Client *client);
    bool (*accept)(Client *client, json_t *answer); /* False if it is not of the right form. */
    void (*refused)(Client *client, long status, const json_t *answer);
} STEPS[REQUEST_COUNT] = {
    [REQUEST_RECORD] = {record_is_due, send_record, accept_record, record_refused},
    [REQUEST_SECRET] = {secret_is_due, send_secret, accept_secret, record_refused},
    [REQUEST_VIEW] = {view_is_due, send_view, accept_view, room_is_gone},
    [REQUEST_ME] = {me_is_due, send_me, accept_me, room_is_gone},
    [REQUEST_JOIN] = {join_is_due, send_join, accept_join, join_refused},
    [REQUEST_SALT] = {salt_is_due, send_salt, accept_salt, salt_refused},
    [REQUEST_ACTION] = {action_is_due, send_action, accept_action, action_refused},
};

static RequestKind next_request(const Client *client) {
    for (RequestKind kind = REQUEST_RECORD; !client->remote.vanished && kind < REQUEST_COUNT;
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
    if (next != REQUEST_NONE && clock_now() < request->retry_at) {
        return request->retry_at;
    }
    if (next != REQUEST_NONE) {
        client->pending = next;
        client->request_since = client->remote.now.rev;
        STEPS[next].send(client);
    }
    /* Before that nothing is tried again, so it is worth waiting longer. */
    return client->joined ? transfer_watch(request) : INT64_MAX;
}

void requests_finish(Client *client) {
    Transfer *request = &client->request;
    if (!request->done) {
        return;
    }
    long status = transfer_status(request);
    json_t *answer = json_loads(transfer_text(&client->request), 0, NULL);
    client->request_unstored = answer_is_unstored(answer);
    /* A room that has too many requests for seats says so with a 429. */
    bool too_many = client->pending == REQUEST_JOIN && status == HTTP_TOO_FAST;
    if (too_many || answer_is_refusal(status, answer)) {
        STEPS[client->pending].refused(client, status, answer);
        client->wants_view = true;
    } else if (!http_is_success(status) || !STEPS[client->pending].accept(client, answer)) {
        if (!client->joined) {
            Notice notice = {.kind = NOTICE_PROBLEM};
            client_explain_failure(client, request, &notice.problem);
            client_notify(client, &notice);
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
