/* What the client's own files share. */
#pragma once

#include "terminal/remote/client.h"
#include "terminal/remote/credentials.h"
#include "terminal/remote/transfer.h"

#include <jansson.h>

enum {
    MAX_NOTICES = 8,
    URL_SIZE = 2 * LINK_SIZE,
};

/* The one request that is under way. If several are due, the first of these goes first. */
typedef enum {
    REQUEST_NONE,
    REQUEST_CODE,   /* Which room has the code that was typed. */
    REQUEST_RECORD, /* To replace the table. */
    REQUEST_SECRET, /* Of the game that has just ended, from its record. */
    REQUEST_VIEW,
    REQUEST_JOIN, /* A seat's token, for its key. It also brings the seat's salt. */
    REQUEST_ACTION,
    REQUEST_COUNT,
} RequestKind;

/* How the table stands to the room. Events wait in their queue while a record is needed.
 *
 *   FOLLOWING     a view that its log does not lead to   ->  NEEDS_RECORD
 *                 a view that ends the game              ->  NEEDS_SECRET
 *   NEEDS_RECORD  a record that agrees with that view    ->  FOLLOWING, or NEEDS_SECRET if over
 *                 one that does not, as after an undo    ->  NEEDS_VIEW
 *   NEEDS_VIEW    a newer view                           ->  NEEDS_RECORD, or FOLLOWING in a lobby
 *   NEEDS_SECRET  the record                             ->  FOLLOWING */
typedef enum {
    SYNC_FOLLOWING,
    SYNC_NEEDS_RECORD,
    SYNC_NEEDS_VIEW,
    SYNC_NEEDS_SECRET,
} SyncState;

struct Client {
    RemoteRoom remote;
    Credential credentials[COLOUR_COUNT];
    char code[ROOM_CODE_SIZE];
    CURLM *multi;
    bool joined; /* client_open is done: failures are tried again, and the stream is kept open. */

    Transfer stream;
    char stream_token[CREDENTIAL_TOKEN_SIZE];
    bool stream_down;
    json_t *events; /* Each as [name, data], oldest first. */
    unsigned news;  /* Rises whenever client_update has something to do. */
    unsigned news_taken;

    SyncState sync;
    Snapshot unconfirmed; /* The view for which the record is needed. */
    bool lost_event;      /* It may have been a reset. */
    bool was_over;
    int64_t witnessed_game;

    Transfer request;
    RequestKind pending;
    bool wants_view;
    Colour joining;
    json_t *action; /* Unanswered, or NULL. */
    Colour actor;

    Transfer reaction;
    Notice notices[MAX_NOTICES];
    int notice_count;
};

static inline bool client_is_out_of_sync(const Client *client) {
    return client->sync == SYNC_NEEDS_RECORD || client->sync == SYNC_NEEDS_VIEW;
}

/* `url` becomes the room's address in the API, with `tail` after it. */
void client_url(const Client *client, const char *tail, char url[URL_SIZE]);

/* The token of `colour`, or with COLOUR_NONE of any seat; or empty. */
const char *client_token(const Client *client, Colour colour);

void client_notify(Client *client, const Notice *notice);
void client_notify_problem(Client *client, const char *reason, const char *found);
void client_store_credentials(Client *client);

/* Opens, reads and watches the stream. Returns when it next needs a look, or INT64_MAX. */
int64_t event_stream_serve(Client *client);

/* Begins the next request that is due. Returns as event_stream_serve does. */
int64_t requests_serve(Client *client);

/* Acts on the answer to a request, if it has come. */
void requests_finish(Client *client);

bool requests_are_due(const Client *client);

/* Acts on the queued events, until a view needs the record. */
void event_queue_read(Client *client);

/* Replaces the table. False if the record disagrees with `unconfirmed`. */
bool event_queue_take_record(Client *client, const char *bytes, size_t size);

/* For each new `remote.now`: notes a lobby's commitment, and gives the state that follows. */
SyncState finished_game_check(Client *client);

void finished_game_take_record(Client *client, const char *bytes, size_t size);
