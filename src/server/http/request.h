/* A request, from its first byte until it is answered. Private to this folder. */
#pragma once

#include "server/http/connection.h"
#include "server/http/parser.h"

/* Why this folder refuses a request by itself. */
typedef enum {
    REJECTION_NONE,
    REJECTION_MALFORMED,
    REJECTION_LONG_HEAD,
    REJECTION_LONG_BODY,
    REJECTION_MANY_UPLOADS,
    REJECTION_MUCH_UNSENT,
    REJECTION_NO_MEMORY,
} Rejection;

typedef enum {
    PART_TARGET,
    PART_NAME,
    PART_VALUE,
    PART_BODY,
    PART_NONE, /* All has arrived, and it is its handler's. */
} RequestPart;

struct Request {
    Http *http;
    Connection *connection; /* NULL once that is closed. */
    Parser parser;
    RequestPart arriving;
    Rejection rejection;
    Buffer head; /* The target, and then each header's name and value, all terminated. */
    Buffer body;
    const char *path;  /* These three point into `head`, once that is whole. */
    const char *query; /* Empty if there is none. */
    const char *headers;
    bool keeps_alive;
    bool is_lean;
    bool is_uploading; /* It has one of the places for a large body. */
    Quota *quota;
    Exchange exchange;
    int64_t asked_at; /* In microseconds. */
    Buffer answer_headers;
    bool sets_caching;
};

/* Takes bytes of the connection's next request, and gives how many. Once that is whole it goes to
 * the handler. */
size_t request_read(Connection *connection, const char *bytes, size_t size);

/* The next value of this header after `previous`, which is NULL at first. NULL at the end. */
const char *request_next_header(const Request *request, const char *name, const char *previous);

static inline bool request_is_http_1_0(const Request *request) {
    return request->parser.http_major == 1 && request->parser.http_minor == 0;
}

/* Its connection is closing. */
void request_abandon(Request *request);

void request_free(Request *request);

/* Answers it with a refusal. */
void request_reject(Request *request, Rejection why);

/* Begins an answer of 200 that has no length. */
void request_begin_chunks(Request *request, const char *type);

void exchange_begin(Request *request);

/* Finds out who is asking, once the head is whole. */
void exchange_identify(Request *request);

/* Reports the request, unless that has been done. */
void exchange_end(Request *request, int status);

/* Whether its body may have `size` bytes. */
Rejection upload_admit(Request *request, uint64_t size);

/* Its body is no longer arriving. */
void upload_end(Request *request);
