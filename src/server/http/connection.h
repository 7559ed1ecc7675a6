/* A client's connection, which carries one request at a time. Private to this folder. */
#pragma once

#include "server/http/buffer.h"
#include "server/http/http.h"

#include <sys/queue.h>
#include <sys/uio.h>
#include <time.h>

enum {
    SMALL_ANSWER_BYTES = 64 * 1024 /* No limit on unsent bytes refuses one of these. */
};

typedef enum {
    CONNECTION_IDLE, /* Or taking its answer. */
    CONNECTION_ASKING,
    CONNECTION_WAITING,
    CONNECTION_STREAMING,
    CONNECTION_ENDING,  /* Its last answer is leaving. */
    CONNECTION_ENDED,   /* What it still sends is read, or a reset could overtake that answer. */
    CONNECTION_DROPPED, /* The next sweep closes it. */
} ConnectionState;

typedef struct Connection Connection;

struct Connection {
    Http *http;
    int socket;
    ConnectionState state;
    Millis deadline;
    struct event *readable;
    struct event *writable; /* NULL while `output` is empty. */
    Buffer input;           /* Requests that wait for their turn. */
    Buffer output;          /* What the socket has not taken yet. */
    Request *request;       /* The one that is arriving or waiting, or NULL. */
    Address peer;
    Quota *quota;  /* The peer's. NULL for a proxy, whose connections are everyone's. */
    Quota *client; /* That of whoever made the latest request, which `output` counts against. */
    bool is_proxy;
    bool is_reading;
    bool has_left; /* It will send no more, though it may still read. */
    bool chunked;  /* So is the answer under way. */

    void (*closed)(void *context); /* For a stream. */
    void *context;
    LIST_ENTRY(Connection) link;
};

struct Http {
    struct event_base *base;
    struct evconnlistener *listener;
    HttpOptions options;
    LIST_HEAD(, Connection) connections;
    size_t connection_count;
    int stream_count;
    int large_uploads;
    size_t unsent_bytes;
    int socket_limit;
    bool has_had_many;
    time_t dated_at;
    char date[sizeof "Thu, 01 Jan 1970 00:00:00 GMT"];
};

/* Takes over the socket, and closes it if the peer may not have it. */
void connection_open(Http *http, int socket, Address peer);

/* Only from the event loop, and never from under a handler. */
void connection_close(Connection *connection);

/* A dropped one stays so. */
void connection_enter(Connection *connection, ConnectionState state);

/* Has the event loop come back to it, if it has a next request or is to be closed. */
void connection_go_on(Connection *connection);

/* Whether `size` more bytes may wait for this client. */
bool output_has_room(const Connection *connection, size_t size);

/* Has the system take little that it cannot send yet, since the limits do not see what it holds. */
void output_hold_back(Connection *connection);

/* Writes at once what the socket takes, and keeps the rest. A failure drops the connection. */
void output_send(Connection *connection, struct iovec *parts, int count);

/* One piece of an answer that has no length. */
void output_send_chunk(Connection *connection, const char *before, const char *data, size_t size,
                       const char *after);

void output_release(Connection *connection);
