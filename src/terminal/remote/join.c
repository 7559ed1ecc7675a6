/* Coming into a room: finding it, getting back the seats that were ours, or taking one. */
#include "terminal/remote/inside.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DISAGREEMENTS = 3 /* Between a view and the record. */
};

/* Does the errands that are due, and stops at the first problem. */
static bool settle(Client *client, Problem *problem) {
    while (errands_are_due(client)) {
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
                                 client->visit.link.server);
        }
    }
    return true;
}

/* Tries the keys that have not been answered yet. */
static bool try_keys(Client *client, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Claim *claim = &client->claims[colour];
        const Seat *seat = &client->visit.now.setup.seats[colour];
        if (claim->key[0] == '\0' || claim->token[0] != '\0' || seat->kind != SEAT_PERSON) {
            continue;
        }
        memcpy(claim->name, seat->name, sizeof claim->name);
        /* A key that was refused is gone by now, and its seat is simply someone else's. */
        if (!settle(client, problem) && claim->key[0] != '\0') {
            return false;
        }
    }
    return true;
}

/* A stale or mistyped link must not replace a stored key that works. */
static void take_keys_of_link(Client *client) {
    Claim offered[COLOUR_COUNT] = {0};
    claims_unpack(offered, client->visit.link.seats);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (offered[colour].key[0] != '\0' && client->claims[colour].token[0] == '\0') {
            client->claims[colour] = offered[colour];
        }
    }
}

static bool regain_seats(Client *client, Problem *problem) {
    const Visit *visit = &client->visit;
    claims_load(client->claims, &visit->link);
    if (!try_keys(client, problem)) {
        return false;
    }
    take_keys_of_link(client);
    if (!try_keys(client, problem)) {
        return false;
    }
    if (visit->link.seats[0] != '\0' && visit->ours != 0) {
        client_store_claims(client);
    }
    return settle(client, problem);
}

static bool take_seat(Client *client, const Arrival *arrival, Problem *problem) {
    const Visit *visit = &client->visit;
    ColourSet free_seats = visit->now.free_seats;
    Colour wanted = arrival->seat;
    if (wanted == COLOUR_NONE ? visit->ours != 0 : colour_in(visit->ours, wanted)) {
        return true;
    }
    if (free_seats == 0 && visit->ours == 0) {
        return problem_set(problem, N_("every seat in this room is taken; to watch, add --watch"));
    }
    if (wanted != COLOUR_NONE && !colour_in(free_seats, wanted)) {
        return problem_set(problem, N_("that seat is not free; try without --seat"));
    }
    if (wanted != COLOUR_NONE || arrival->sits) {
        client_sit(client, wanted != COLOUR_NONE ? wanted : colour_first(free_seats),
                   &arrival->person);
    }
    return settle(client, problem);
}

Client *client_open(const Arrival *arrival, Problem *problem) {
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
    client->visit.link = arrival->link;
    memcpy(client->code, arrival->code, sizeof client->code);
    client->multi = libcurl.multi_init();
    client->stream.multi = client->multi;
    client->request.multi = client->multi;
    client->cheer.multi = client->multi;
    client->inbox = json_array();
    client->wants_view = true;
    client->settled = settle(client, problem) &&
                      (arrival->watches ||
                       (regain_seats(client, problem) && take_seat(client, arrival, problem)));
    if (!client->settled) {
        client_close(client);
        return NULL;
    }
    return client;
}
