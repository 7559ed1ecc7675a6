/* Whether the server is heard, and asking for the view where the stream cannot be relied on.
 *
 * A stream is `prompt` if its first event came at once, which it does not through a proxy that
 * buffers. Any other is backed by a poll every second. A prompt one is only checked after a
 * silence, since a network that drops packets breaks it without a sign. */
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    POLL_MS = 1000,
    CHECK_MS = 4000,
    SLOW_MS = 2000,
    DOWN_FAILURES = 2,
};

static void begin_poll(Client *client) {
    char tail[64];
    char url[URL_SIZE];
    client->poll_since = client->remote.now.rev;
    snprintf(tail, sizeof tail, "?presence=1&since=%" PRId64, client->poll_since);
    client_url(client, tail, url);
    transfer_begin(&client->poll,
                   &(Outgoing){.url = url, .token = client_key(client, COLOUR_NONE), .lean = true});
}

/* An answer that repeats the last would only wake the front end, and fill the queue. */
static void take_poll(Client *client, json_t *view) {
    json_t *presence = json_object_get(view, "presence");
    json_object_del(presence, "now");
    if (json_equal(view, client->last_poll)) {
        return;
    }
    json_decref(client->last_poll);
    client->last_poll = json_incref(view);
    int64_t rev = snapshot_count(view, "rev", INT64_MAX);
    if (client->stream_prompt && rev > client->stream_rev && rev > client->remote.now.rev) {
        event_stream_restart(client);
    }
    if (!answer_is_brief(view)) {
        event_queue_add(client, "", view, client->poll_since);
    } else if (rev == client->remote.now.rev) {
        client->wants_view |= strcmp(snapshot_text(view, "stamp"), client->remote.now.stamp) != 0;
    }
    event_queue_add(client, "presence", presence, 0);
}

static void finish_poll(Client *client) {
    Transfer *poll = &client->poll;
    long status = transfer_status(poll);
    json_t *answer = json_loads(transfer_text(poll), 0, NULL);
    client->polled_at = clock_now();
    client->poll_unstored = answer_is_unstored(answer);
    if (status == HTTP_OK && json_is_object(answer)) {
        take_poll(client, answer);
        poll->failures = 0;
        transfer_end(poll);
    } else {
        client->wants_view |= status == HTTP_NOT_FOUND;
        if (client->stream_prompt && status == 0) {
            event_stream_restart(client);
        }
        transfer_fail(poll);
    }
    json_decref(answer);
}

static int64_t next_poll(const Client *client) {
    if (client->poll.failures > 0) {
        return client->poll.retry_at;
    }
    if (!client->stream_prompt || client->polled_at == 0) {
        return client->polled_at + POLL_MS;
    }
    int64_t heard_at = client->stream.heard_at;
    return (heard_at > client->polled_at ? heard_at : client->polled_at) + CHECK_MS;
}

static int64_t slow_at(const Transfer *transfer) {
    return transfer->easy != NULL && !transfer->done ? transfer->heard_at + SLOW_MS : INT64_MAX;
}

static ConnectionHealth judge(const Client *client, bool slow) {
    if (client->poll_unstored || (client->request_unstored && client->request.failures > 0)) {
        return CONNECTION_NO_STORE;
    }
    if (client->poll.failures >= DOWN_FAILURES || client->request.failures >= DOWN_FAILURES) {
        return CONNECTION_DOWN;
    }
    /* Once slow, it stays so while a request is tried again. */
    bool retrying = client->poll.failures > 0 || client->request.failures > 0;
    return slow || (retrying && client->connection == CONNECTION_SLOW) ? CONNECTION_SLOW
                                                                       : CONNECTION_GOOD;
}

int64_t connection_serve(Client *client) {
    Transfer *poll = &client->poll;
    if (!client->joined || client->remote.vanished) {
        transfer_end(poll);
        return INT64_MAX;
    }
    transfer_watch(poll);
    if (poll->done) {
        finish_poll(client);
    }
    if (transfer_is_idle(poll) && clock_now() >= next_poll(client)) {
        begin_poll(client);
    }
    int64_t due = transfer_is_idle(poll) ? next_poll(client) : transfer_watch(poll);
    int64_t slow = earlier_of(slow_at(poll), slow_at(&client->request));
    bool is_slow = clock_now() >= slow;
    ConnectionHealth connection = judge(client, is_slow);
    client->news += connection != client->connection;
    client->connection = connection;
    return is_slow ? due : earlier_of(due, slow);
}
