/* Coming into a room: finding or making it, getting back the seats that were ours, or taking one.
 */
#include "play/room/setup_json.h"
#include "terminal/remote/state.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DISAGREEMENTS = 3 /* Between a view and the record. */
};

static bool refuse_server(const Client *client, Problem *problem) {
    return problem_found(problem, N_("{found} does not answer as a server of this game does"),
                         client->remote.link.server);
}

/* Makes the requests that are due, and stops at the first problem. */
static bool finish_requests(Client *client, Problem *problem) {
    while (requests_are_due(client)) {
        client_sleep(client, -1, -1, NULL);
        client_update(client);
        Notice notice;
        while (client_take_notice(client, &notice)) {
            if (notice.kind == NOTICE_PROBLEM) {
                *problem = notice.problem;
                return false;
            }
        }
        if (client->request.failures >= MOST_DISAGREEMENTS) {
            return refuse_server(client, problem);
        }
    }
    return true;
}

static bool take_word(const json_t *answer, const char *key, char *word, size_t size) {
    bool good = is_safe_word(snapshot_text(answer, key), size);
    if (good) {
        snprintf(word, size, "%s", snapshot_text(answer, key));
    }
    return good;
}

/* The first request has no key in it, so it is the one that may be redirected. */
static bool find_server(Client *client, Problem *problem) {
    RemoteRoom *remote = &client->remote;
    json_t *server = client_call(client, "server?brief=1", NULL, problem);
    if (server == NULL) {
        return false;
    }
    Problem unread;
    if (!room_link_is_local(&remote->link) ||
        !room_link_read(snapshot_text(server, "url"), &remote->for_guests, &unread)) {
        remote->for_guests = remote->link;
    }
    json_decref(server);
    return true;
}

static bool ask_for_room(Client *client, const char *path, const char *body, Problem *problem) {
    json_t *answer = client_call(client, path, body, problem);
    if (answer == NULL) {
        return false;
    }
    bool good =
        take_word(answer, "room", client->remote.link.room, ROOM_ID_SIZE) &&
        (body == NULL || take_word(answer, "host", client->host_token, sizeof client->host_token));
    json_decref(answer);
    return good || refuse_server(client, problem);
}

static bool find_room(Client *client, const JoinOptions *options, Problem *problem) {
    if (options->new_room != NULL) {
        JsonWriter json = {0};
        writer_begin_object(&json, NULL);
        setup_put_json(&json, options->new_room);
        if (options->language != NULL) {
            writer_put_text(&json, "language", options->language);
        }
        writer_end_object(&json);
        bool made = json.failed ? problem_set(problem, N_("the network cannot be used"))
                                : ask_for_room(client, "rooms", json.text, problem);
        writer_release(&json);
        return made;
    }
    char path[32];
    snprintf(path, sizeof path, "codes/%s", options->code);
    return client->remote.link.room[0] != '\0' || ask_for_room(client, path, NULL, problem);
}

/* Keeps only the keys that the room knows. */
static bool try_keys(Client *client, Problem *problem) {
    bool asked = finish_requests(client, problem);
    keyring_prune(&client->ring);
    return asked;
}

/* A stale or mistyped link must not replace a stored key that works. */
static bool regain_seats(Client *client, Problem *problem) {
    RemoteRoom *remote = &client->remote;
    Keyring *ring = &client->ring;
    keyring_load(ring, &remote->link);
    bool was_somebody = ring->count > 0 && !ring->keys[0].is_new;
    if (!try_keys(client, problem)) {
        return false;
    }
    int stored = ring->count;
    keyring_unpack(ring, remote->link.seats, "-");
    keyring_add(ring, remote->link.key);
    if (!try_keys(client, problem)) {
        return false;
    }
    if (ring->count > stored) {
        client_store_keys(client);
    }
    remote->signed_out = was_somebody && ring->count == 0;
    return true;
}

static bool take_seat(Client *client, const JoinOptions *options, Problem *problem) {
    const RemoteRoom *remote = &client->remote;
    ColourSet free_seats = remote->now.free_seats;
    Colour wanted = options->seat;
    if (wanted == COLOUR_NONE ? remote->ours != 0 || free_seats == 0
                              : colour_in(remote->ours, wanted)) {
        return true;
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

static bool seat_hosts(Client *client, const JoinOptions *options, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(options->hosts, colour)) {
            client_sit(client, colour, &options->new_room->seats[colour]);
        }
        if (!finish_requests(client, problem)) {
            return false;
        }
    }
    client->host_token[0] = '\0';
    if (options->room_name != NULL) {
        client_act(client, COLOUR_NONE, "name", json_pack("{ss}", "name", options->room_name));
    }
    return finish_requests(client, problem);
}

static bool come_in(Client *client, const JoinOptions *options, Problem *problem) {
    RemoteRoom *remote = &client->remote;
    if (!find_server(client, problem) || !find_room(client, options, problem)) {
        return false;
    }
    memcpy(remote->for_guests.room, remote->link.room, ROOM_ID_SIZE);
    client->wants_view = true;
    if (!finish_requests(client, problem)) {
        return false;
    }
    if (options->new_room != NULL) {
        return seat_hosts(client, options, problem);
    }
    if (options->watches) {
        return true;
    }
    if (!regain_seats(client, problem)) {
        return false;
    }
    bool link_has_key = remote->link.seats[0] != '\0' || remote->link.key[0] != '\0';
    bool link_failed = link_has_key && client->ring.count == 0;
    if (!take_seat(client, options, problem)) {
        return false;
    }
    if (link_failed) {
        client_notify_problem(client, N_("the key in that link is cut off, or no longer good"),
                              NULL);
    }
    return true;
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
    client->remote.only_watches = options->watches;
    client->remote.person = options->person;
    client->multi = libcurl.multi_init();
    client->stream.multi = client->multi;
    client->request.multi = client->multi;
    client->poll.multi = client->multi;
    client->signal.multi = client->multi;
    client->events = json_array();
    client->sitting.colour = COLOUR_NONE;
    client->joined = come_in(client, options, problem);
    if (!client->joined) {
        client_close(client);
        return NULL;
    }
    client->remote.missed = days_count_missed(&client->remote);
    days_note_look(client);
    return client;
}
