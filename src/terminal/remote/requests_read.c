/* The requests that only read: a record, a view, and who a key is. */
#include "terminal/remote/request_steps.h"

#include <inttypes.h>
#include <stdio.h>

static void get_numbered(Client *client, const char *query, int64_t number) {
    char tail[URL_TAIL_SIZE];
    snprintf(tail, sizeof tail, "%s=%" PRId64, query, number);
    requests_send_to_room(client, tail, "", NULL);
}

static void room_is_gone(Client *client, long status, const json_t *answer) {
    (void)status;
    client->remote.vanished = true;
    requests_report_refusal(client, HTTP_NOT_FOUND, answer);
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

static bool accept_view(Client *client, json_t *answer) {
    client->wants_view &= !json_is_object(answer);
    return requests_enqueue_view(client, answer);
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
    requests_send_to_room(client, "/me", client->ring.keys[client->request_key].text, NULL);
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

const RequestStep RECORD_STEP = {record_is_due, send_record, accept_record, record_refused};
const RequestStep SECRET_STEP = {secret_is_due, send_secret, accept_secret, record_refused};
const RequestStep VIEW_STEP = {view_is_due, send_view, accept_view, room_is_gone};
const RequestStep ME_STEP = {me_is_due, send_me, accept_me, room_is_gone};
