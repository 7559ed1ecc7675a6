/* The event stream: kept open, and opened again from the revision that has been taken in. */
#include "terminal/remote/event_parser.h"
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    SILENCE_MS = 35000, /* Two heartbeats, and some slack. */
    PROMPT_MS = 2000,
};

static void begin(Client *client) {
    char tail[64];
    char url[URL_SIZE];
    snprintf(tail, sizeof tail, "/events?since=%" PRId64, client->remote.now.rev);
    client_url(client, tail, url);
    client->stream_seats = client->remote.ours;
    client->stream_since = client->remote.now.rev;
    client->stream_rev = 0;
    client->stream_opened_at = clock_now();
    transfer_begin(&client->stream, &(Outgoing){.url = url,
                                                .token = client_key(client, COLOUR_NONE),
                                                .endless = true,
                                                .lean = true});
}

void event_stream_restart(Client *client) {
    client->stream_prompt = false;
    transfer_end(&client->stream);
}

static void enqueue(Client *client, json_t *event) {
    const char *name = json_string_value(json_array_get(event, 0));
    json_t *data = json_array_get(event, 1);
    client->stream.failures = 0;
    if (client->stream_opened_at != 0) {
        client->stream_prompt = clock_now() < client->stream_opened_at + PROMPT_MS;
        client->stream_opened_at = 0;
    }
    if (json_object_get(data, "rev") != NULL) {
        event_queue_add(client, "", data, client->stream_since);
        client->stream_since = 0;
        client->stream_rev = snapshot_count(data, "rev", INT64_MAX);
    } else if (strcmp(name, "heartbeat") != 0) {
        event_queue_add(client, name, data, 0);
    }
    json_decref(event);
}

static void read_events(Client *client) {
    Transfer *stream = &client->stream;
    size_t used = 0;
    for (size_t length = 1; length > 0; used += length) {
        json_t *event = NULL;
        length = event_parse(stream->received + used, &client->last_change, &event);
        if (event != NULL) {
            enqueue(client, event);
        }
    }
    transfer_consume(stream, used);
}

/* The poll that follows tells whether the server is there, and still has our history. */
static void on_broken(Client *client) {
    client->stream_prompt = false;
    client->polled_at = 0;
    transfer_fail(&client->stream);
}

int64_t event_stream_serve(Client *client) {
    Transfer *stream = &client->stream;
    if (!client->joined || client->remote.vanished) {
        transfer_end(stream);
        return INT64_MAX;
    }
    if (stream->size > 0 && transfer_status(stream) == HTTP_OK) {
        read_events(client);
    }
    int64_t now = clock_now();
    if (!transfer_is_idle(stream)) {
        if (stream->done || now >= stream->heard_at + SILENCE_MS) {
            on_broken(client);
        } else if (client->stream_seats != client->remote.ours) {
            event_stream_restart(client);
        }
    }
    if (transfer_is_idle(stream) && now >= stream->retry_at) {
        begin(client);
    }
    return transfer_is_idle(stream) ? stream->retry_at : stream->heard_at + SILENCE_MS;
}
