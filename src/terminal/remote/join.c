/* Joining a room: finding it, getting back the seats that were ours, or taking one. */
#include "terminal/remote/state.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DISAGREEMENTS = 3 /* Between a view and the record. */
};

/* Makes the requests that are due, and stops at the first problem. */
static bool finish_requests(Client *client, Problem *problem) {
    while (requests_are_due(client)) {
        client_sleep(client, -1, -1, NULL);
        client_update(client);
        Notice notice;
        if (client_take_notice(client, &notice) && notice.kind == NOTICE_PROBLEM) {
            *problem = notice.problem;
            return false;
        }
        if (client->request.failures >= MOST_DISAGREEMENTS) {
            return problem_found(problem,
                                 N_("{found} does not answer as a server of this game does"),
                                 client->remote.link.server);
        }
    }
    return true;
}

/* Tries the keys that have not been answered yet. */
static bool try_keys(Client *client, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Credential *credential = &client->credentials[colour];
        const Seat *seat = &client->remote.now.setup.seats[colour];
        if (credential->key[0] == '\0' || credential->token[0] != '\0' ||
            seat->kind != SEAT_PERSON) {
            continue;
        }
        memcpy(credential->name, seat->name, sizeof credential->name);
        /* A key that was refused is gone by now, and its seat is simply someone else's. */
        if (!finish_requests(client, problem) && credential->key[0] != '\0') {
            return false;
        }
    }
    return true;
}

/* A stale or mistyped link must not replace a stored key that works. */
static void take_keys_of_link(Client *client) {
    Credential offered[COLOUR_COUNT] = {0};
    credentials_unpack(offered, client->remote.link.seats);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (offered[colour].key[0] != '\0' && client->credentials[colour].token[0] == '\0') {
            client->credentials[colour] = offered[colour];
        }
    }
}

static bool regain_seats(Client *client, Problem *problem) {
    const RemoteRoom *remote = &client->remote;
    credentials_load(client->credentials, &remote->link);
    if (!try_keys(client, problem)) {
        return false;
    }
    take_keys_of_link(client);
    if (!try_keys(client, problem)) {
        return false;
    }
    if (remote->link.seats[0] != '\0' && remote->ours != 0) {
        client_store_credentials(client);
    }
    return finish_requests(client, problem);
}

static bool take_seat(Client *client, const JoinOptions *options, Problem *problem) {
    const RemoteRoom *remote = &client->remote;
    ColourSet free_seats = remote->now.free_seats;
    Colour wanted = options->seat;
    if (wanted == COLOUR_NONE ? remote->ours != 0 : colour_in(remote->ours, wanted)) {
        return true;
    }
    if (free_seats == 0 && remote->ours == 0) {
        return problem_set(problem, N_("every seat in this room is taken; to watch, add --watch"));
    }
    if (wanted != COLOUR_NONE && !colour_in(free_seats, wanted)) {
        return problem_set(problem, N_("that seat is not free; try without --seat"));
    }
    /* A running game has no lobby in which to choose a seat. */
    if (wanted != COLOUR_NONE || options->sits || !remote->now.lobby) {
        client_sit(client, wanted != COLOUR_NONE ? wanted : colour_first(free_seats),
                   &options->person);
    }
    return finish_requests(client, problem);
}

Client *client_open(const JoinOptions *options, Problem *problem) {
    if (!libcurl_load(problem)) {
        return NULL;
    }
    Client *client = calloc(1, sizeof *client);
    if (client == NULL || sodium_init() < 0 ||
        libcurl.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        free(client);
        problem_set(problem, N_("the network cannot be used"));
        return NULL;
    }
    client->remote.link = options->link;
    memcpy(client->code, options->code, sizeof client->code);
    client->multi = libcurl.multi_init();
    client->stream.multi = client->multi;
    client->request.multi = client->multi;
    client->reaction.multi = client->multi;
    client->events = json_array();
    client->wants_view = true;
    client->joined = finish_requests(client, problem) &&
                     (options->watches ||
                      (regain_seats(client, problem) && take_seat(client, options, problem)));
    if (!client->joined) {
        client_close(client);
        return NULL;
    }
    return client;
}
