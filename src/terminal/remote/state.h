/* What the client's own files share. */
#pragma once

#include "terminal/remote/claims.h"
#include "terminal/remote/client.h"
#include "terminal/remote/transfer.h"

#include <jansson.h>

enum {
    MAX_NOTICES = 8,
    URL_SIZE = 2 * LINK_SIZE,
};

/* The one request that is under way, or is to be tried again. */
typedef enum {
    ERRAND_NONE,
    ERRAND_CODE,
    ERRAND_VIEW,
    ERRAND_RECORD,
    ERRAND_SECRET,
    ERRAND_JOIN,
    ERRAND_ACTION,
} Errand;

struct Client {
    Visit visit;
    Claim claims[COLOUR_COUNT];
    char code[ROOM_CODE_SIZE];
    CURLM *multi;
    bool settled; /* client_open is done: failures are tried again, and the stream is kept open. */

    Transfer stream;
    char stream_token[CLAIM_TOKEN_SIZE];
    bool stream_down;
    json_t *inbox; /* Events as [name, data], oldest first. */
    unsigned news; /* Rises whenever client_update has something to do. */
    unsigned news_taken;

    Transfer request;
    Errand errand;
    Colour errand_seat;
    bool wants_view;
    bool wants_record; /* For `awaited`, which holds up the inbox. */
    Snapshot awaited;
    bool wants_secret; /* Of the game that has just ended. This too holds up the inbox. */
    bool has_ending;
    int64_t witnessed_game;
    bool astray;    /* The table cannot follow a log. */
    bool gapped;    /* An event was lost, and it may have been a reset. */
    json_t *action; /* Unanswered, or NULL. */
    Colour actor;

    Transfer cheer;
    Notice notices[MAX_NOTICES];
    int notice_count;
};

extern const char *const CHEER_WORDS[CHEER_COUNT];

/* `url` becomes the room's address in the API, with `tail` after it. */
void client_url(const Client *client, const char *tail, char url[URL_SIZE]);

/* The token of `colour`, or with COLOUR_NONE of any seat; or empty. */
const char *client_token(const Client *client, Colour colour);

void client_notify(Client *client, const Notice *notice);
void client_complain(Client *client, const char *reason, const char *found);
void client_store_claims(Client *client);

/* Opens, reads and watches the stream. Returns when it next needs a look, or INT64_MAX. */
int64_t stream_serve(Client *client);

/* Begins the next errand that is due. Returns as stream_serve does. */
int64_t errands_serve(Client *client);

/* Acts on the answer to an errand, if it has come. */
void errands_finish(Client *client);

bool errands_are_due(const Client *client);

/* Acts on the inbox, until a view needs the record. */
void inbox_read(Client *client);

/* Goes on from the record that `awaited` needed. */
void inbox_take_record(Client *client, const char *bytes, size_t size);

/* Follows each new `visit.now`: notes a lobby's commitment, and asks for a finished game's secret.
 */
void ending_notice(Client *client);

void ending_take_record(Client *client, const char *bytes, size_t size);
