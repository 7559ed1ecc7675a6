/* HTTP, with deadlines and bounds. It is a parser library on libevent's events. */
#pragma once

#include "server/quotas.h"

#include <stddef.h>

struct event_base;

typedef struct Http Http;

/* To be answered exactly once, now or later. It stays valid until then, even if its client goes. */
typedef struct Request Request;

typedef void HttpHandler(void *context, Request *request, Quota *quota);

/* The requests whose bodies may be large. */
typedef struct {
    bool (*is_upload)(const char *path); /* Asked of a POST. */
    size_t most_bytes;
} Uploads;

typedef enum {
    METHOD_GET,
    METHOD_HEAD,
    METHOD_POST,
    METHOD_OTHER,
} Method;

/* A room's id, which is never to be shown. */
typedef struct {
    char text[32];
} LabelRoom;

/* What a request is for. The texts must last as long as the server, and may be NULL. */
typedef struct {
    const char *route;
    const char *file;
    LabelRoom room;
} Label;

enum {
    CODE_UNANSWERED = 499 /* The connection ended first. It is nginx's number for that. */
};

/* A request, once its answer has begun. */
typedef struct {
    Address client; /* Behind a trusted proxy, the one that the proxy names. */
    Method method;
    Label label;
    int status;
    int64_t microseconds; /* From the request's first byte. */
} Exchange;

typedef struct {
    HttpHandler *handler;
    /* Called once for each request, also for those that never reach `handler`. May be NULL. */
    void (*report)(void *context, const Exchange *exchange);
    void *context;
    Quotas *quotas; /* May be NULL. */
    Proxies proxies;
    Uploads uploads;   /* All zeros for none. */
    bool expects_many; /* For at most one listener of a process. */
} HttpOptions;

/* Takes over a listening socket. NULL when memory runs out. */
Http *http_open(struct event_base *base, int socket, const HttpOptions *options);

/* Every request must have been answered. Streams are closed. */
void http_close(Http *http);

/* Drops the clients that are overdue. To be called about once a second. */
void http_sweep(Http *http, Millis now);

size_t http_connection_count(const Http *http);
size_t http_stream_count(const Http *http);

Method request_method(Request *request);

/* For its report. To be called before it is answered. */
void request_label(Request *request, const Label *label);

/* Whether a trusted proxy sent it, so that its X-Forwarded headers can be believed. */
bool request_is_from_proxy(Request *request);

/* As sent, with any %-escapes. */
const char *request_path(Request *request);

/* NULL if there is none. */
const char *request_header(Request *request, const char *name);

/* Whether it asks for only what has changed. */
bool request_is_lean(Request *request);

/* Copies a parameter of the query, cut to `size`. False if there is none. */
bool request_parameter(Request *request, const char *name, char *value, size_t size);

size_t request_body_size(Request *request);

/* Not terminated, and never NULL. It stays in place until the request is answered. */
const char *request_body(Request *request);

/* For the answer. */
void request_set_header(Request *request, const char *name, const char *value);

/* `type` is NULL for an answer without a body. Unless Cache-Control was set, none may be cached.
 * A large one becomes a 429 while too much is unsent, and a 503 if there is no memory for it. */
void request_answer(Request *request, int status, const char *type, const void *body, size_t size);

/* Whether its client is known to have gone. It must be answered all the same. */
bool request_is_abandoned(Request *request);

/* An answer of 200 in lines of JSON, which leave as they are added. A large line is left out
 * where request_answer would refuse it. */
void request_begin_lines(Request *request);
void request_add_line(Request *request, const char *line, size_t size);
void request_end_lines(Request *request);

/* An open answer of server-sent events. */
typedef struct Connection Stream;

/* Whether one more stream would leave enough connections for other requests. */
bool http_has_room_for_stream(const Http *http);

/* Answers `request`. `closed` is called when the stream ends, though never from within
 * stream_send. NULL if the client has gone already. */
Stream *stream_open(Http *http, Request *request, void (*closed)(void *context), void *context);

/* Sends `head`, `data` and the empty line that ends an event. A client that has fallen too far
 * behind is dropped, and can resume. */
void stream_send(Stream *stream, const char *head, const char *data, size_t size);

void stream_drop(Stream *stream);
