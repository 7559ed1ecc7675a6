/* The requests to a seat: to take it or ask for it, and to salt the dice. */
#include "core/rules/notation.h"
#include "terminal/remote/request_steps.h"

#include <stdio.h>

/* Takes `join` over. */
static void send_to_seat(Client *client, Colour colour, json_t *join) {
    char tail[URL_TAIL_SIZE];
    snprintf(tail, sizeof tail, "/seats/%s", colour_word(colour));
    requests_send_to_room(client, tail, client->host_token, json_dumps(join, JSON_COMPACT));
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
        requests_report_refusal(client, status, answer);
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

const RequestStep JOIN_STEP = {join_is_due, send_join, accept_join, join_refused};
const RequestStep SALT_STEP = {salt_is_due, send_salt, accept_salt, salt_refused};
