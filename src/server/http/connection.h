/* The connections. Private to this folder. */
#pragma once

#include "server/http/http.h"

#include <event2/bufferevent.h>
#include <event2/http.h>

#define NO_DEADLINE INT64_MAX

enum {
    MAX_HEADER_BYTES = 8 * 1024,
    MAX_BODY_BYTES = 64 * 1024, /* Past this, evhttp refuses all but uploads by itself. */
};

typedef enum {
    CONNECTION_IDLE, /* Or taking its answer. */
    CONNECTION_ASKING,
    CONNECTION_WAITING,
    CONNECTION_STREAMING,
    CONNECTION_DROPPED, /* The next sweep closes it. */
} ConnectionState;

typedef struct Connection Connection;

struct Connection {
    Http *http;
    struct bufferevent *buffers;
    struct evhttp_connection *evhttp;
    int socket;
    Address peer;
    bool is_proxy;
    Quota *quota; /* The peer's. NULL for a proxy, whose connections are everyone's. */
    ConnectionState state;
    Millis deadline;
    Connection *next_accepted;
    bool was_inspected; /* The request that is arriving was, by upload_inspect. */
    bool is_uploading;  /* It has one of the places for a large body. */
    Quota *uploader;

    bool awaits_answer; /* What follows is for the request that does. */
    int64_t asked_at;   /* In microseconds. */
    Exchange exchange;

    Request *stream; /* What follows is for a stream. */
    bool chunked;
    void (*closed)(void *context);
    void *context;
};

struct Http {
    struct evhttp *evhttp;
    struct evconnlistener *listener;
    HttpOptions options;
    int large_uploads;
    Connection **connections; /* By socket. */
    int socket_limit;
    int sockets_used; /* One past the highest so far. */
    size_t connection_count;
    int stream_count;
    Connection *accepted;
    struct event *admission;
};

/* For evhttp_set_bevcb. */
struct bufferevent *connections_accept(struct event_base *base, void *context);

/* The callback of `admission`. */
void connections_admit(evutil_socket_t unused, short events, void *context);

/* NULL if it has gone. */
Connection *connection_of(const Http *http, Request *request);

void connection_enter(Connection *connection, ConnectionState state);

/* Called as a request's bytes arrive. Only the first call counts. */
void exchange_begin(Connection *connection);

/* These find out who is asking, and return that one's quota: from as much of a request's head as
 * has arrived, and from all of the request. */
Quota *exchange_read_head(Connection *connection, const char *head);
Quota *exchange_read_request(Connection *connection, Request *request);

/* Reports the request, if what has been added to `output` at `from` begins its answer. */
void exchange_see_output(Connection *connection, struct evbuffer *output, size_t from);

/* Reports the request, unless that has been done. */
void exchange_end(Connection *connection, int status);

/* Called as a request's first bytes arrive, before evhttp reads them. */
void upload_inspect(Connection *connection);

/* Gives the connection the usual limit, for its next request. */
void upload_reset(Connection *connection);

/* Called when a streaming client's connection closes. */
void stream_release(Stream *stream);

/* Sets the headers that every answer has. */
void request_set_common_headers(Request *request, const char *type);
