/* What the client's own files share. */
#pragma once

#include "terminal/remote/client.h"
#include "terminal/remote/keyring.h"
#include "terminal/remote/transfer.h"

#include <jansson.h>

enum {
    MAX_NOTICES = 8,
    HOST_TOKEN_SIZE = 256,
    URL_SIZE = 2 * LINK_SIZE,
};

/* The one request that is under way. If several are due, the first of these goes first. */
typedef enum {
    REQUEST_NONE,
    REQUEST_RECORD, /* To replace the table. */
    REQUEST_SECRET, /* Of the game that has just ended, from its record. */
    REQUEST_VIEW,
    REQUEST_ME,   /* Who a key is. */
    REQUEST_JOIN, /* To take a seat, or to ask for one. */
    REQUEST_SALT,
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

typedef struct {
    Colour colour; /* COLOUR_NONE while no join is due. */
    Seat person;   /* SEAT_EMPTY for a claim to be the seat's person. */
    bool ask;
} Sitting;

/* What the player has asked for, and must wait until the room is ready for it. */
typedef enum {
    NEXT_NOTHING,
    NEXT_LOBBY,
    NEXT_READY,
    NEXT_START,
} NextStep;

struct Client {
    RemoteRoom remote;
    Keyring ring;
    char host_token[HOST_TOKEN_SIZE]; /* Only while a new room's hosts sit down. */
    CURLM *multi;
    bool joined; /* client_open is done: failures are tried again, and the stream is kept open. */

    Transfer stream;
    ColourSet stream_seats;   /* Ours, when it was opened. */
    int64_t stream_opened_at; /* 0 once it has been heard. */
    int64_t stream_since;     /* 0 once it has brought a view. */
    int64_t stream_rev;
    bool stream_prompt;
    char *last_change; /* The text of its latest view, or NULL. */

    Transfer poll;
    int64_t poll_since;
    int64_t polled_at; /* 0 makes one due. */
    json_t *last_poll;
    bool poll_unstored;
    bool request_unstored;
    bool store_away; /* As the presence says. */
    ConnectionHealth connection;

    json_t *events; /* Each as [name, data, since], oldest first. */
    unsigned news;  /* Rises whenever client_update has something to do. */
    unsigned news_taken;

    SyncState sync;
    Snapshot unconfirmed; /* The view for which the record is needed. */
    bool lost_event;      /* It may have been a reset. */
    bool lost_history;    /* Until the table has been replaced. */
    int64_t news_rev;     /* Of the room's news that was told last. */
    bool was_over;
    int64_t witnessed_game;
    int64_t unsaved_game;
    int64_t looked_rev; /* In a game over days, the last that was noted as seen. */

    Transfer request;
    RequestKind pending;
    bool wants_view;
    int64_t request_since;
    int64_t request_roster;
    int request_key; /* Its place in the ring. */
    Sitting sitting;
    Colour salting;
    int64_t salted_rev[COLOUR_COUNT]; /* When a salt was last sent. */
    json_t *action;                   /* Unanswered, or NULL. */
    Colour actor;
    NextStep next_step;
    int64_t next_step_game;

    Transfer signal; /* A reaction, or that a name is being typed. */
    int64_t typing_told_at;
    Notice notices[MAX_NOTICES];
    int notice_count;
};

static inline bool client_is_out_of_sync(const Client *client) {
    return client->sync == SYNC_NEEDS_RECORD || client->sync == SYNC_NEEDS_VIEW;
}

/* `url` becomes the room's address in the API, with `tail` after it. */
void client_url(const Client *client, const char *tail, char url[URL_SIZE]);

static inline int64_t earlier_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* The key that holds `colour`, or failing that any seat, or else the first; or empty. */
const char *client_key(const Client *client, Colour colour);

ColourSet client_seats_of(const Client *client, const RoomKey *key);

/* `actor` is the seat that acts, if that is ours. Takes `fields` over. */
void client_act(Client *client, Colour actor, const char *name, json_t *fields);

void client_take_next_step(Client *client);

/* In a game over days: the rolls since this device last looked, and the note of a look. */
size_t days_count_missed(const RemoteRoom *remote);
void days_note_look(Client *client);

/* Says `ready` where sitting down means that. */
void days_get_ready(Client *client);

/* Posts `body` to `path` in the API, or gets it, without a key. NULL if that fails. */
json_t *client_call(Client *client, const char *path, const char *body, Problem *problem);

void client_explain_failure(const Client *client, const Transfer *transfer, Problem *problem);
void client_explain_refusal(const Client *client, long status, const json_t *answer,
                            Problem *problem);

/* Whether it is the server's own no, which trying again would not change. */
bool answer_is_refusal(long status, const json_t *answer);
bool answer_is_unstored(const json_t *answer);

/* Whether it only names a view, as the answer to a lean request may. */
static inline bool answer_is_brief(const json_t *answer) {
    return json_object_get(answer, "rev") != NULL && json_object_get(answer, "phase") == NULL;
}

void client_notify(Client *client, const Notice *notice);
void client_notify_problem(Client *client, const char *reason, const char *found);
void client_store_keys(Client *client);

/* Opens, reads and watches the stream. Returns when it next needs a look, or INT64_MAX. */
int64_t event_stream_serve(Client *client);

void event_stream_restart(Client *client);

/* Polls, and judges the connection. Returns as event_stream_serve does. */
int64_t connection_serve(Client *client);

/* Begins the next request that is due. Returns as event_stream_serve does. */
int64_t requests_serve(Client *client);

/* Acts on the answer to a request, if it has come. */
void requests_finish(Client *client);

bool requests_are_due(const Client *client);

/* A view has no name, and its `since` is the rev that we had on asking for it, or 0. */
void event_queue_add(Client *client, const char *name, json_t *data, int64_t since);

/* Acts on the queued events, until a view needs the record. */
void event_queue_read(Client *client);

/* Replaces the table. False if the record disagrees with `unconfirmed`. */
bool event_queue_take_record(Client *client, const char *bytes, size_t size);

/* For each new `remote.now`: notes a lobby's commitment, and gives the state that follows. */
SyncState finished_game_check(Client *client);

void finished_game_take_record(Client *client, const char *bytes, size_t size);

/* Saves it once, as soon as a seat in it is known to be ours. */
void finished_game_save(Client *client);
