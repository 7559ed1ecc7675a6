/* The requests beside the stream, one at a time. Each is safe to repeat, and is repeated until the
 * server has answered it. */
#include "core/rules/notation.h"
#include "terminal/remote/inside.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool needs_salt(const Client *client, Colour colour) {
    const Snapshot *now = &client->visit.now;
    return now->lobby && now->commit.text[0] != '\0' && !colour_in(now->salted, colour) &&
           client->claims[colour].salted_game != now->game;
}

static Colour seat_to_join(const Client *client) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Claim *claim = &client->claims[colour];
        bool unanswered = claim->name[0] != '\0' && claim->token[0] == '\0';
        if (unanswered || (colour_in(client->visit.ours, colour) && needs_salt(client, colour))) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

static Errand next_errand(const Client *client) {
    if (client->visit.vanished) {
        return ERRAND_NONE;
    }
    if (client->visit.link.room[0] == '\0') {
        return ERRAND_CODE;
    }
    if (client->wants_record) {
        return ERRAND_RECORD;
    }
    if (client->wants_secret) {
        return ERRAND_SECRET;
    }
    if (client->wants_view) {
        return ERRAND_VIEW;
    }
    if (seat_to_join(client) != COLOUR_NONE) {
        return ERRAND_JOIN;
    }
    return client->action != NULL ? ERRAND_ACTION : ERRAND_NONE;
}

bool errands_are_due(const Client *client) {
    return client->errand != ERRAND_NONE || next_errand(client) != ERRAND_NONE;
}

static char *join_body(Client *client, Colour colour) {
    const Claim *claim = &client->claims[colour];
    char *salt = client->visit.witness.salts[colour];
    /* A repeated request has the same salt, since the first may have been taken. */
    if (needs_salt(client, colour) && salt[0] == '\0') {
        char fresh[CLAIM_KEY_SIZE];
        claims_random_hex(fresh);
        snprintf(salt, SECRET_HEX_SIZE, "%.*s", SECRET_HEX_SIZE - 1, fresh);
    }
    json_t *join = json_pack("{ss ss ss*}", "name", claim->name, "key", claim->key, "salt",
                             needs_salt(client, colour) ? salt : NULL);
    char *body = json_dumps(join, JSON_COMPACT);
    json_decref(join);
    return body;
}

static void begin(Client *client) {
    char tail[64] = "";
    char *body = NULL;
    const char *token = "";
    if (client->errand == ERRAND_VIEW) {
        snprintf(tail, sizeof tail, "?since=%" PRId64, client->visit.now.rev);
    } else if (client->errand == ERRAND_RECORD) {
        snprintf(tail, sizeof tail, "/record?game=%" PRId64, client->awaited.game);
    } else if (client->errand == ERRAND_SECRET) {
        snprintf(tail, sizeof tail, "/record?game=%" PRId64, client->visit.now.game);
    } else if (client->errand == ERRAND_JOIN) {
        client->errand_seat = seat_to_join(client);
        snprintf(tail, sizeof tail, "/seats/%s", colour_word(client->errand_seat));
        body = join_body(client, client->errand_seat);
    } else if (client->errand == ERRAND_ACTION) {
        snprintf(tail, sizeof tail, "/actions");
        body = json_dumps(client->action, JSON_COMPACT);
        token = client_token(client, client->actor);
    }
    char url[URL_SIZE];
    client_url(client, tail, url);
    if (client->errand == ERRAND_CODE) {
        snprintf(url, sizeof url, "%sapi/codes/%s", client->visit.link.server, client->code);
    }
    transfer_begin(&client->request, &(Outgoing){.url = url, .token = token, .body = body});
    free(body);
}

int64_t errands_serve(Client *client) {
    Transfer *request = &client->request;
    if (!transfer_is_idle(request) || next_errand(client) == ERRAND_NONE) {
        return INT64_MAX;
    }
    if (clock_now() < request->retry_at) {
        return request->retry_at;
    }
    client->errand = next_errand(client);
    begin(client);
    return INT64_MAX;
}

static bool take_word(const json_t *answer, const char *key, char *word, size_t size) {
    bool good = link_is_word(snapshot_text(answer, key), size);
    if (good) {
        snprintf(word, size, "%s", snapshot_text(answer, key));
    }
    return good;
}

static void drop_action(Client *client) {
    json_decref(client->action);
    client->action = NULL;
}

/* False if the answer is not of the right form. */
static bool take_answer(Client *client, json_t *answer) {
    const Transfer *request = &client->request;
    Claim *claim = &client->claims[client->errand_seat];
    switch (client->errand) {
    case ERRAND_CODE:
        return take_word(answer, "room", client->visit.link.room, ROOM_ID_SIZE);
    case ERRAND_RECORD:
        inbox_take_record(client, request->size > 0 ? request->received : "", request->size);
        return true;
    case ERRAND_SECRET:
        ending_take_record(client, request->size > 0 ? request->received : "", request->size);
        return true;
    case ERRAND_JOIN:
        if (!take_word(answer, "token", claim->token, sizeof claim->token)) {
            return false;
        }
        claim->salted_game = client->visit.now.lobby ? client->visit.now.game : 0;
        client->wants_view = true;
        return true;
    default:
        if (!json_is_object(answer)) {
            return false;
        }
        if (client->errand == ERRAND_ACTION) {
            drop_action(client);
        } else {
            client->wants_view = false;
        }
        json_array_append_new(client->inbox, json_pack("[sO]", "", answer));
        return true;
    }
}

static void take_refusal(Client *client, long status, const json_t *answer) {
    bool gone = status == HTTP_NOT_FOUND || client->errand < ERRAND_JOIN;
    if (gone) {
        client->visit.vanished = true;
        client_complain(client, N_("{found} has no such room; check the link or the code"),
                        client->visit.link.server);
    } else if (status != HTTP_CONFLICT) {
        client_complain(client, N_("the server refused that: {found}"),
                        snapshot_text(answer, "message"));
    } else if (client->errand == ERRAND_JOIN) {
        client_complain(client, N_("someone else has that seat"), NULL);
    }
    if (client->errand == ERRAND_JOIN) {
        client->claims[client->errand_seat] = (Claim){0};
    }
    if (client->errand == ERRAND_JOIN && status == HTTP_CONFLICT) {
        client_store_claims(client);
    }
    /* After a stale revision someone was quicker, or it was our own first try that counted. */
    if (client->errand == ERRAND_ACTION) {
        drop_action(client);
    }
    client->wants_view = true;
}

static void explain_failure(Client *client, long status) {
    const char *server = client->visit.link.server;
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

void errands_finish(Client *client) {
    Transfer *request = &client->request;
    if (!request->done) {
        return;
    }
    long status = transfer_status(request);
    json_t *answer = request->size > 0 ? json_loads(request->received, 0, NULL) : NULL;
    bool refused = status > HTTP_OK && status != HTTP_TOO_FAST && status < HTTP_SERVER_ERROR &&
                   snapshot_text(answer, "error")[0] != '\0';
    if (refused) {
        take_refusal(client, status, answer);
    }
    if (!refused && (status != HTTP_OK || !take_answer(client, answer))) {
        if (!client->settled) {
            explain_failure(client, status);
        }
        transfer_fail(request);
    } else if (request->done) {
        request->failures = client->astray ? request->failures : 0;
        transfer_end(request);
    }
    json_decref(answer);
    client->errand = ERRAND_NONE;
}
