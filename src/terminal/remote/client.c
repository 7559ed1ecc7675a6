#include "terminal/remote/inside.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>

enum {
    BLIND_WAIT_MS = 100, /* While libcurl works, and has no socket to wait on. */
    FAILURES_TOLD = 2,
};

const Visit *client_visit(const Client *client) {
    return &client->visit;
}

void client_url(const Client *client, const char *tail, char url[URL_SIZE]) {
    const Link *link = &client->visit.link;
    snprintf(url, URL_SIZE, "%sapi/rooms/%s%s", link->server, link->room, tail);
}

const char *client_token(const Client *client, Colour colour) {
    colour = colour != COLOUR_NONE ? colour : colour_first(client->visit.ours);
    return colour != COLOUR_NONE ? client->claims[colour].token : "";
}

void client_notify(Client *client, const Notice *notice) {
    Notice oldest;
    if (client->notice_count == MAX_NOTICES) {
        client_take_notice(client, &oldest);
    }
    client->notices[client->notice_count++] = *notice;
}

void client_complain(Client *client, const char *reason, const char *found) {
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

void client_store_claims(Client *client) {
    Problem problem;
    if (!claims_store(client->claims, &client->visit.link, &problem)) {
        client->visit.unstored = true;
    }
}

/* Returns when it is next needed, or INT64_MAX. */
static int64_t serve(Client *client) {
    bool was_done = client->request.done;
    transfers_advance(client->multi);
    if (client->cheer.done) {
        transfer_end(&client->cheer);
    }
    int64_t stream_due = stream_serve(client);
    int64_t errand_due = errands_serve(client);
    client->news += client->request.done && !was_done;
    return stream_due < errand_due ? stream_due : errand_due;
}

/* One pselect, on libcurl's sockets and `descriptor`. WAKE_TIME is also for the sockets. */
static Wake select_until(Client *client, int descriptor, int64_t due, const sigset_t *mask) {
    fd_set readable;
    fd_set writable;
    fd_set broken;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    int highest = -1;
    long curl_ms = -1;
    libcurl.multi_fdset(client->multi, &readable, &writable, &broken, &highest);
    libcurl.multi_timeout(client->multi, &curl_ms);
    if (highest < 0 && curl_ms > BLIND_WAIT_MS) {
        curl_ms = BLIND_WAIT_MS;
    }
    int64_t now = clock_now();
    int64_t wait = due > now ? due - now : 0;
    wait = curl_ms >= 0 && curl_ms < wait ? curl_ms : wait;
    if (descriptor >= 0) {
        FD_SET(descriptor, &readable);
        highest = descriptor > highest ? descriptor : highest;
    }
    struct timespec limit = {wait / 1000, wait % 1000 * 1000000};
    bool endless = due == INT64_MAX && curl_ms < 0;
    if (pselect(highest + 1, &readable, &writable, &broken, endless ? NULL : &limit, mask) < 0) {
        return WAKE_OTHER;
    }
    return descriptor >= 0 && FD_ISSET(descriptor, &readable) ? WAKE_INPUT : WAKE_TIME;
}

Wake client_sleep(Client *client, int descriptor, int milliseconds, const sigset_t *mask) {
    int64_t end = milliseconds < 0 ? INT64_MAX : clock_now() + milliseconds;
    unsigned news = client->news;
    for (;;) {
        int64_t due = serve(client);
        if (client->news != news) {
            return WAKE_OTHER;
        }
        Wake wake = select_until(client, descriptor, due < end ? due : end, mask);
        if (wake != WAKE_TIME || clock_now() >= end) {
            return wake;
        }
    }
}

bool client_has_news(const Client *client) {
    return client->news != client->news_taken;
}

/* In the lobby, the host can give a seat to someone else. */
static ColourSet seats_held(const Client *client) {
    ColourSet held = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Claim *claim = &client->claims[colour];
        const Seat *seat = &client->visit.now.setup.seats[colour];
        if (claim->token[0] != '\0' && seat->kind == SEAT_PERSON &&
            strcmp(seat->name, claim->name) == 0) {
            held |= colour_bit(colour);
        }
    }
    return held;
}

void client_update(Client *client) {
    Visit *visit = &client->visit;
    client->news_taken = client->news;
    errands_finish(client);
    inbox_read(client);
    visit->ours = seats_held(client);
    visit->busy = errands_are_due(client) || client->astray;
    visit->offline = client->stream_down || client->request.failures >= FAILURES_TOLD;
}

void client_close(Client *client) {
    transfer_end(&client->stream);
    transfer_end(&client->request);
    transfer_end(&client->cheer);
    libcurl.multi_cleanup(client->multi);
    libcurl.global_cleanup();
    json_decref(client->inbox);
    json_decref(client->action);
    table_free(&client->visit.table);
    free(client);
}
