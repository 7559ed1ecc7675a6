/* The event stream: kept open, and opened again from the revision that has been taken in. */
#include "terminal/remote/event_parser.h"
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    SILENCE_MS = 35000, /* Two heartbeats, and some slack. */
    QUEUE_LIMIT = 200,
};

static void begin(Client *client) {
    char tail[64];
    char url[URL_SIZE];
    snprintf(tail, sizeof tail, "/events?since=%" PRId64, client->remote.now.rev);
    client_url(client, tail, url);
    snprintf(client->stream_token, sizeof client->stream_token, "%s",
             client_token(client, COLOUR_NONE));
    transfer_begin(&client->stream,
                   &(Outgoing){.url = url, .token = client->stream_token, .endless = true});
}

static void set_down(Client *client, bool down) {
    client->news += client->stream_down != down;
    client->stream_down = down;
}

static void enqueue(Client *client, json_t *event) {
    client->stream.failures = 0;
    set_down(client, false);
    if (strcmp(json_string_value(json_array_get(event, 0)), "heartbeat") == 0) {
        json_decref(event);
        return;
    }
    /* While a front end is on another page, the oldest give way. The record fills the gap. */
    if (json_array_size(client->events) >= QUEUE_LIMIT) {
        json_array_remove(client->events, 0);
        client->lost_event = true;
        client->wants_view = true;
    }
    json_array_append_new(client->events, event);
    client->news++;
}

static void read_events(Client *client) {
    Transfer *stream = &client->stream;
    size_t used = 0;
    for (size_t length = 1; length > 0; used += length) {
        json_t *event = NULL;
        length = event_parse(stream->received + used, &event);
        if (event != NULL) {
            enqueue(client, event);
        }
    }
    transfer_consume(stream, used);
}

static void on_broken(Client *client) {
    long status = transfer_status(&client->stream);
    for (Colour colour = 0; status == HTTP_UNAUTHORIZED && colour < COLOUR_COUNT; colour++) {
        if (strcmp(client->credentials[colour].token, client->stream_token) == 0) {
            client->credentials[colour].token[0] = '\0';
        }
    }
    client->wants_view |= status == HTTP_NOT_FOUND;
    /* One break that is over at once is not worth a word. */
    if (client->stream.failures > 0) {
        set_down(client, true);
    }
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
        } else if (strcmp(client->stream_token, client_token(client, COLOUR_NONE)) != 0) {
            transfer_end(stream);
        }
    }
    if (transfer_is_idle(stream) && now >= stream->retry_at) {
        begin(client);
    }
    return transfer_is_idle(stream) ? stream->retry_at : stream->heard_at + SILENCE_MS;
}
