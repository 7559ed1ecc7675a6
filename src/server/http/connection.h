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
    CLIENT_IDLE, /* Or taking its answer. */
    CLIENT_ASKING,
    CLIENT_WAITING,
    CLIENT_STREAMING,
    CLIENT_DROPPED, /* The next sweep closes it. */
} ClientState;

typedef struct Client Client;

struct Client {
    Http *http;
    struct bufferevent *buffers;
    struct evhttp_connection *connection;
    int socket;
    Address peer;
    bool is_proxy;
    Quota *quota; /* The peer's. NULL for a proxy, whose connections are everyone's. */
    ClientState state;
    Millis deadline;
    Client *next_newcomer;
    bool was_looked_at; /* The request that is arriving was, by upload_look. */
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
    Client **clients; /* By socket. */
    int socket_limit;
    int sockets_used; /* One past the highest so far. */
    size_t client_count;
    int stream_count;
    Client *newcomers;
    struct event *welcome;
};

/* For evhttp_set_bevcb. */
struct bufferevent *clients_accept(struct event_base *base, void *context);

/* The callback of `welcome`. */
void clients_welcome(evutil_socket_t unused, short events, void *context);

/* NULL if it has gone. */
Client *client_of(const Http *http, Request *request);

void client_enter(Client *client, ClientState state);

/* Called as a request's bytes arrive. Only the first call counts. */
void exchange_begin(Client *client);

/* These find out who is asking, and return that one's quota: from as much of a request's head as
 * has arrived, and from all of the request. */
Quota *exchange_read_head(Client *client, const char *head);
Quota *exchange_read_request(Client *client, Request *request);

/* Reports the request, if what has been added to `output` at `from` begins its answer. */
void exchange_see_output(Client *client, struct evbuffer *output, size_t from);

/* Reports the request, unless that has been done. */
void exchange_end(Client *client, int status);

/* Called as a request's first bytes arrive, before evhttp reads them. */
void upload_look(Client *client);

/* Gives the connection the usual limit, for its next request. */
void upload_reset(Client *client);

/* Called when a streaming client's connection closes. */
void stream_release(Stream *stream);

/* Sets the headers that every answer has. */
void request_protect(Request *request, const char *type);
