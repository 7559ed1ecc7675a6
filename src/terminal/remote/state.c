#include "terminal/remote/state.h"

#include <stdio.h>
#include <string.h>

void client_url(const Client *client, const char *tail, char url[URL_SIZE]) {
    const RoomLink *link = &client->remote.link;
    snprintf(url, URL_SIZE, "%sapi/rooms/%s%s", link->server, link->room, tail);
}

const char *client_token(const Client *client, Colour colour) {
    colour = colour != COLOUR_NONE ? colour : colour_first(client->remote.ours);
    return colour != COLOUR_NONE ? client->credentials[colour].token : "";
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

void client_store_credentials(Client *client) {
    Problem problem;
    if (!credentials_store(client->credentials, &client->remote.link, &problem)) {
        client->remote.unstored = true;
    }
}
