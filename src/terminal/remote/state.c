#include "terminal/remote/state.h"

#include <stdio.h>
#include <string.h>

void client_url(const Client *client, const char *tail, char url[URL_SIZE]) {
    const RoomLink *link = &client->remote.link;
    snprintf(url, URL_SIZE, "%sapi/rooms/%s%s", link->server, link->room, tail);
}

ColourSet client_seats_of(const Client *client, const RoomKey *key) {
    const Snapshot *now = &client->remote.now;
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (now->people[colour] != 0 && (key->people >> now->people[colour] & 1) != 0) {
            seats |= colour_bit(colour);
        }
    }
    return seats;
}

const char *client_key(const Client *client, Colour colour) {
    const Keyring *ring = &client->ring;
    colour = colour != COLOUR_NONE ? colour : colour_first(client->remote.ours);
    for (int i = 0; colour != COLOUR_NONE && i < ring->count; i++) {
        if (colour_in(client_seats_of(client, &ring->keys[i]), colour)) {
            return ring->keys[i].text;
        }
    }
    return ring->count > 0 ? ring->keys[0].text : "";
}

bool answer_is_refusal(long status, const json_t *answer) {
    return status >= HTTP_BAD_REQUEST && status != HTTP_TOO_FAST && status < HTTP_SERVER_ERROR &&
           snapshot_text(answer, "error")[0] != '\0';
}

bool answer_is_unstored(const json_t *answer) {
    return strcmp(snapshot_text(answer, "error"), "not_stored") == 0;
}

void client_notify(Client *client, const Notice *notice) {
    Notice oldest;
    if (client->notice_count == MAX_NOTICES) {
        client_take_notice(client, &oldest);
    }
    client->notices[client->notice_count++] = *notice;
    if (notice->kind == NOTICE_PROBLEM) {
        client->remote.refused_rev = client->remote.now.rev;
    }
}

void client_notify_problem(Client *client, const char *reason, const char *found) {
    Notice notice = {.kind = NOTICE_PROBLEM};
    problem_found(&notice.problem, reason, found);
    client_notify(client, &notice);
}

bool client_take_notice(Client *client, Notice *notice) {
    if (client->notice_count == 0) {
        return false;
    }
    *notice = client->notices[0];
    client->notice_count--;
    memmove(client->notices, client->notices + 1, (size_t)client->notice_count * sizeof *notice);
    return true;
}

void client_store_keys(Client *client) {
    Problem problem;
    if (!keyring_store(&client->ring, &client->remote.link, &problem)) {
        client->remote.unstored = true;
    }
}
