/* One connection to a server on loopback. It knows only as much HTTP as that server speaks, since
 * a general client would cost more than the server that it measures. */
#pragma once

#include <event2/event.h>
#include <stdbool.h>
#include <stdint.h>

/* No callback may close the connection, except `lost`. */
typedef struct {
    void (*answered)(void *context, int status, const char *body);
    void (*changed)(void *context, uint64_t rev); /* A stream has had a whole event with this id. */
    void (*lost)(void *context);                  /* The connection is closed by then. */
} ConnectionCallbacks;

/* All zeros is a closed one. */
typedef struct {
    const ConnectionCallbacks *callbacks;
    void *context;
    struct event *readable;
    bool is_stream;
    bool is_lean;      /* These two may be set once it is open. */
    bool keeps_change; /* In `last_change`, from a stream. */
    char *last_change;
    size_t received; /* Bytes, with those of HTTP. */
    char *unread;    /* The start of an answer or an event whose end is yet to come. */
    size_t unread_size;
} Connection;

void connection_open(Connection *connection, struct event_base *base, uint16_t port,
                     const ConnectionCallbacks *callbacks, void *context);
void connection_close(Connection *connection);

/* A POST of `body`, or a GET if that is NULL. `token` may be NULL. */
void connection_request(Connection *connection, const char *path, const char *token,
                        const char *body);

/* A GET whose answer is a stream of events. `answered` is called only if it is refused. */
void connection_stream(Connection *connection, const char *path, const char *token);
