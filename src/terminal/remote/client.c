/* The wait for input or the network, and the update that follows it. */
#include "terminal/remote/state.h"

#include <stdlib.h>
#include <string.h>
#include <sys/select.h>

enum {
    BLIND_WAIT_MS = 100, /* While libcurl works, and has no socket to wait on. */
};

const RemoteRoom *client_room(const Client *client) {
    return &client->remote;
}

/* Returns when it is next needed, or INT64_MAX. */
static int64_t serve(Client *client) {
    bool was_done = client->request.done;
    transfers_advance(client->multi);
    if (client->signal.done) {
        transfer_end(&client->signal);
    }
    int64_t due = requests_serve(client);
    due = earlier_of(due, event_stream_serve(client));
    due = earlier_of(due, connection_serve(client));
    client->news += client->request.done && !was_done;
    return due;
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

static void follow_keys(Client *client) {
    RemoteRoom *remote = &client->remote;
    remote->ours = 0;
    remote->hosting = false;
    remote->asking = false;
    for (int i = 0; i < client->ring.count; i++) {
        const RoomKey *key = &client->ring.keys[i];
        remote->ours |= client_seats_of(client, key);
        remote->hosting |= key->host;
        remote->asking |= key->asking;
    }
    /* A salt goes with its seat, and the check of the dice must not miss it. */
    if (remote->now.lobby && remote->ours == 0 && !requests_are_due(client)) {
        memset(remote->witness.salts, 0, sizeof remote->witness.salts);
    }
}

void client_update(Client *client) {
    RemoteRoom *remote = &client->remote;
    client->news_taken = client->news;
    requests_finish(client);
    follow_keys(client);
    finished_game_save(client);
    event_queue_read(client);
    follow_keys(client);
    client_take_next_step(client);
    days_get_ready(client);
    days_note_look(client);
    remote->busy = requests_are_due(client) || client_is_out_of_sync(client);
    bool no_store = client->store_away && client->connection != CONNECTION_DOWN;
    remote->connection = no_store ? CONNECTION_NO_STORE : client->connection;
}

void client_close(Client *client) {
    transfer_end(&client->stream);
    transfer_end(&client->request);
    transfer_end(&client->poll);
    transfer_end(&client->signal);
    libcurl.multi_cleanup(client->multi);
    libcurl.global_cleanup();
    json_decref(client->events);
    json_decref(client->last_poll);
    json_decref(client->action);
    free(client->last_change);
    table_free(&client->remote.table);
    free(client);
}
