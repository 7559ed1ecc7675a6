#include "terminal/remote/transfer.h"

#include "core/record/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONNECT_MS = 8000,
    ANSWER_MS = 15000,
    SILENT_MS = 5000,
    HEADER_SIZE = 512,
};

/* No answer is longer than the longest record. */
static size_t receive(char *bytes, size_t one, size_t count, void *context) {
    Transfer *transfer = context;
    size_t size = transfer->size + one * count;
    char *grown = size <= RECORD_MAX_BYTES ? realloc(transfer->received, size + 1) : NULL;
    if (grown == NULL) {
        return 0;
    }
    memcpy(grown + transfer->size, bytes, one * count);
    grown[size] = '\0';
    transfer->received = grown;
    transfer->size = size;
    transfer->heard_at = clock_now();
    return one * count;
}

static void add_header(Transfer *transfer, const char *start, const char *value) {
    char line[HEADER_SIZE];
    snprintf(line, sizeof line, "%s%s", start, value);
    struct curl_slist *longer = libcurl.slist_append(transfer->headers, line);
    transfer->headers = longer != NULL ? longer : transfer->headers;
}

/* libcurl follows no redirect, so a key goes only to the server that was named. */
static void configure(Transfer *transfer, const Outgoing *outgoing) {
    CURL *easy = transfer->easy;
    add_header(transfer, "Covece-Games: ", "all");
    if (outgoing->token[0] != '\0') {
        add_header(transfer, "Authorization: Bearer ", outgoing->token);
    }
    if (outgoing->body != NULL) {
        add_header(transfer, "Content-Type: ", "application/json");
        libcurl.easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, outgoing->body);
    }
    if (outgoing->lean) {
        add_header(transfer, "Prefer: ", "return=minimal");
    }
    if (outgoing->endless) {
        add_header(transfer, "Accept: ", "text/event-stream");
    } else {
        libcurl.easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)ANSWER_MS);
    }
    /* A connection that has lain idle may be as dead as the one before this. */
    libcurl.easy_setopt(easy, CURLOPT_FRESH_CONNECT,
                        (long)(outgoing->endless || transfer->failures > 0));
    libcurl.easy_setopt(easy, CURLOPT_URL, outgoing->url);
    libcurl.easy_setopt(easy, CURLOPT_HTTPHEADER, transfer->headers);
    libcurl.easy_setopt(easy, CURLOPT_USERAGENT, "covece");
    libcurl.easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_MS);
    libcurl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    libcurl.easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    libcurl.easy_setopt(easy, CURLOPT_PRIVATE, transfer);
}

void transfer_begin(Transfer *transfer, const Outgoing *outgoing) {
    transfer->heard_at = clock_now();
    transfer->easy = libcurl.easy_init();
    if (transfer->easy != NULL) {
        configure(transfer, outgoing);
    }
    transfer->done = transfer->easy == NULL ||
                     libcurl.multi_add_handle(transfer->multi, transfer->easy) != CURLM_OK;
    transfer->result = transfer->done ? CURLE_OUT_OF_MEMORY : CURLE_OK;
}

void transfers_advance(CURLM *multi) {
    int count = 0;
    libcurl.multi_perform(multi, &count);
    for (const CURLMsg *message = libcurl.multi_info_read(multi, &count); message != NULL;
         message = libcurl.multi_info_read(multi, &count)) {
        char *context = NULL;
        libcurl.easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &context);
        Transfer *transfer = (void *)context;
        transfer->done = true;
        transfer->result = message->data.result;
    }
}

long transfer_status(const Transfer *transfer) {
    long status = 0;
    if (transfer->easy != NULL && transfer->result == CURLE_OK) {
        libcurl.easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    }
    return status;
}

const char *transfer_redirect(const Transfer *transfer) {
    char *location = NULL;
    if (transfer_status(transfer) != 0) {
        libcurl.easy_getinfo(transfer->easy, CURLINFO_REDIRECT_URL, &location);
    }
    return location;
}

int64_t transfer_watch(Transfer *transfer) {
    if (transfer->easy == NULL || transfer->done) {
        return INT64_MAX;
    }
    int64_t limit = transfer->heard_at + SILENT_MS;
    if (clock_now() >= limit) {
        libcurl.multi_remove_handle(transfer->multi, transfer->easy);
        transfer->done = true;
        transfer->result = CURLE_OPERATION_TIMEDOUT;
    }
    return limit;
}

void transfer_consume(Transfer *transfer, size_t size) {
    transfer->size -= size;
    memmove(transfer->received, transfer->received + size, transfer->size + 1);
}

void transfer_end(Transfer *transfer) {
    if (transfer->easy != NULL) {
        libcurl.multi_remove_handle(transfer->multi, transfer->easy);
        libcurl.easy_cleanup(transfer->easy);
    }
    libcurl.slist_free_all(transfer->headers);
    free(transfer->received);
    *transfer = (Transfer){.multi = transfer->multi, .failures = transfer->failures};
}

void transfer_fail(Transfer *transfer) {
    static const int PAUSE_MS[] = {200, 500, 1000, 2000};
    enum {
        LONGEST = sizeof PAUSE_MS / sizeof PAUSE_MS[0] - 1
    };
    transfer_end(transfer);
    transfer->retry_at = clock_now() + PAUSE_MS[transfer->failures];
    transfer->failures += transfer->failures < LONGEST;
}
