/* One HTTP request at a time, which never blocks, and the pause before trying it again. */
#pragma once

#include "base/clock.h"
#include "base/libcurl.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    HTTP_OK = 200,
    HTTP_REDIRECT = 300,
    HTTP_BAD_REQUEST = 400,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_TOO_FAST = 429,
    HTTP_SERVER_ERROR = 500,
};

static inline bool http_is_success(long status) {
    return status >= HTTP_OK && status < HTTP_REDIRECT;
}

typedef struct {
    const char *url;
    const char *token; /* Or empty. */
    const char *body;  /* JSON to post, or NULL. */
    bool endless;      /* An event stream. */
    bool lean;         /* Only what has changed is wanted. */
} Outgoing;

/* All zeros, with `multi` set, is an idle one. */
typedef struct {
    CURLM *multi;
    CURL *easy; /* NULL while idle. */
    struct curl_slist *headers;
    char *received; /* Terminated; NULL before the first byte. */
    size_t size;
    int64_t heard_at;
    bool done;
    CURLcode result;
    int failures; /* In a row. */
    int64_t retry_at;
} Transfer;

/* One that cannot begin is `done` at once. */
void transfer_begin(Transfer *transfer, const Outgoing *outgoing);

/* Does what the network allows, for all transfers of `multi`. */
void transfers_advance(CURLM *multi);

static inline bool transfer_is_idle(const Transfer *transfer) {
    return transfer->easy == NULL && !transfer->done;
}

/* 0 before the answer, and for one that broke off. */
long transfer_status(const Transfer *transfer);

static inline const char *transfer_text(const Transfer *transfer) {
    return transfer->size > 0 ? transfer->received : "";
}

/* Where the answer points to, or NULL. */
const char *transfer_redirect(const Transfer *transfer);

/* Makes one that has been silent for seconds `done`. Returns when that will be, or INT64_MAX. */
int64_t transfer_watch(Transfer *transfer);

/* Forgets the first `size` bytes that were received. */
void transfer_consume(Transfer *transfer, size_t size);

void transfer_end(Transfer *transfer);

/* Ends it, and sets `retry_at` further off with each failure. */
void transfer_fail(Transfer *transfer);
