#include "server/http/connection.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <string.h>

/* Before iOS 15.5 it is child-src that allows a worker. */
#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "                \
    "child-src 'self'; frame-src 'none'; style-src 'self'; img-src 'self'; "                       \
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "               \
    "frame-ancestors 'none'"

Method request_method(Request *request) {
    switch (evhttp_request_get_command(request)) {
    case EVHTTP_REQ_GET:
        return METHOD_GET;
    case EVHTTP_REQ_HEAD:
        return METHOD_HEAD;
    case EVHTTP_REQ_POST:
        return METHOD_POST;
    default:
        return METHOD_OTHER;
    }
}

const char *request_path(Request *request) {
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = uri != NULL ? evhttp_uri_get_path(uri) : NULL;
    return path != NULL ? path : "";
}

const char *request_header(Request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

bool request_parameter(Request *request, const char *name, char *value, size_t size) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    size_t length = strlen(name);
    /* evhttp's own parser gives up on a whole query for one parameter without a value. */
    while (query != NULL && *query != '\0') {
        size_t taken = strcspn(query, "&");
        if (strncmp(query, name, length) == 0 && query[length] == '=') {
            snprintf(value, size, "%.*s", (int)(taken - length - 1), query + length + 1);
            return true;
        }
        query += taken + (query[taken] == '&');
    }
    return false;
}

size_t request_body_size(Request *request) {
    return evbuffer_get_length(evhttp_request_get_input_buffer(request));
}

const char *request_body(Request *request) {
    const unsigned char *body = evbuffer_pullup(evhttp_request_get_input_buffer(request), -1);
    return body != NULL ? (const char *)body : "";
}

void request_set_header(Request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

/* These run under the policy of the page that loads them, so theirs would be wasted bytes. */
static bool is_part_of_page(const char *type) {
    return type != NULL && (strstr(type, "javascript") != NULL || strstr(type, "text/css") != NULL);
}

void request_set_common_headers(Request *request, const char *type) {
    if (evhttp_find_header(evhttp_request_get_output_headers(request), "Cache-Control") == NULL) {
        request_set_header(request, "Cache-Control", "no-store");
    }
    request_set_header(request, "X-Content-Type-Options", "nosniff");
    if (is_part_of_page(type)) {
        return;
    }
    request_set_header(request, "Content-Security-Policy", PAGE_POLICY);
    /* A room's address is all that it takes to watch it. */
    request_set_header(request, "Referrer-Policy", "no-referrer");
}

void request_answer(Request *request, int status, const char *type, const void *body, size_t size) {
    enum {
        UNPROCESSABLE = 422,
        TOO_MANY = 429,
    };
    request_set_common_headers(request, type);
    if (type != NULL) {
        request_set_header(request, "Content-Type", type);
        char length[24];
        snprintf(length, sizeof length, "%zu", size);
        request_set_header(request, "Content-Length", length);
        if (request_method(request) != METHOD_HEAD) {
            evbuffer_add(evhttp_request_get_output_buffer(request), body, size);
        }
    }
    /* evhttp knows the phrases of the other codes. */
    const char *phrase = status == UNPROCESSABLE ? "Unprocessable Content" : NULL;
    evhttp_send_reply(request, status, status == TOO_MANY ? "Too Many Requests" : phrase, NULL);
}

bool request_is_abandoned(Request *request) {
    return evhttp_request_get_connection(request) == NULL;
}

/* Writing starts a client's deadline, but the sweep must not free a request that is still open. */
static void keep_waiting(Http *http, Request *request) {
    Connection *connection = connection_of(http, request);
    if (connection != NULL) {
        connection_enter(connection, CONNECTION_WAITING);
    }
}

void request_begin_lines(Http *http, Request *request) {
    static const char TYPE[] = "application/x-ndjson";
    if (request_is_abandoned(request)) {
        return;
    }
    request_set_common_headers(request, TYPE);
    request_set_header(request, "Content-Type", TYPE);
    request_set_header(request, "X-Accel-Buffering", "no");
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    keep_waiting(http, request);
}

void request_add_line(Http *http, Request *request, const char *line, size_t size) {
    struct evbuffer *part = evbuffer_new();
    if (part != NULL) {
        evbuffer_add(part, line, size);
        evbuffer_add(part, "\n", 1);
        evhttp_send_reply_chunk(request, part);
        evbuffer_free(part);
        keep_waiting(http, request);
    }
}

void request_end_lines(Http *http, Request *request) {
    Connection *connection = connection_of(http, request);
    if (connection != NULL) {
        connection_enter(connection, CONNECTION_IDLE);
    }
    evhttp_send_reply_end(request);
}
