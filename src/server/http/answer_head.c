#include "server/http/answer_head.h"

#include <assert.h>
#include <event2/util.h>
#include <string.h>
#include <strings.h>

/* Before iOS 15.5 it is child-src that allows a worker. */
#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "                \
    "child-src 'self'; frame-src 'none'; style-src 'self'; img-src 'self'; "                       \
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "               \
    "frame-ancestors 'none'"

enum {
    NOT_MODIFIED = 304
};

/* A phrase is only for people, and may be empty. */
static const char *phrase_of(int status) {
    static const struct {
        int status;
        const char *phrase;
    } PHRASES[] = {
        {200, "OK"},
        {201, "Created"},
        {302, "Found"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {409, "Conflict"},
        {413, "Content Too Large"},
        {422, "Unprocessable Content"},
        {429, "Too Many Requests"},
        {431, "Request Header Fields Too Large"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < sizeof PHRASES / sizeof PHRASES[0]; i++) {
        if (PHRASES[i].status == status) {
            return PHRASES[i].phrase;
        }
    }
    return "";
}

void request_set_header(Request *request, const char *name, const char *value) {
    if (strpbrk(value, "\r\n") != NULL) {
        return; /* It would end the header, and begin another. */
    }
    const char *const pieces[] = {name, ": ", value, "\r\n"};
    for (size_t i = 0; i < sizeof pieces / sizeof pieces[0]; i++) {
        if (!buffer_add(&request->answer_headers, pieces[i], strlen(pieces[i]))) {
            request->rejection = REJECTION_NO_MEMORY;
        }
    }
    request->sets_caching |= strcasecmp(name, "Cache-Control") == 0;
}

static void put(AnswerHead *head, const char *text) {
    size_t size = strlen(text);
    assert(head->size + size <= sizeof head->text);
    memcpy(head->text + head->size, text, size);
    head->size += size;
}

static void put_number(AnswerHead *head, size_t number) {
    char digits[sizeof "18446744073709551615"] = "";
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put(head, first);
}

static void put_date(AnswerHead *head, Http *http) {
    time_t now = time(NULL);
    if (now != http->dated_at) {
        http->dated_at = now;
        evutil_date_rfc1123(http->date, sizeof http->date, NULL);
    }
    put(head, "\r\nDate: ");
    put(head, http->date);
}

/* These are used under the policy of the page that loads them, so theirs would be wasted bytes. */
static bool is_part_of_page(const char *type) {
    return type != NULL && (strstr(type, "javascript") != NULL || strstr(type, "text/css") != NULL);
}

/* Only a script can ask leanly, so no browser shows that answer, unless a cache has kept it. */
static bool is_only_for_script(const Request *request) {
    return request->is_lean && !request->sets_caching;
}

static void put_policies(AnswerHead *head, const Request *request, const char *type) {
    if (!request->sets_caching) {
        put(head, "\r\nCache-Control: no-store");
    }
    put(head, "\r\nX-Content-Type-Options: nosniff");
    if (!is_part_of_page(type) && !is_only_for_script(request)) {
        put(head, "\r\nContent-Security-Policy: " PAGE_POLICY);
        /* A room's address is all that it takes to watch it. */
        put(head, "\r\nReferrer-Policy: no-referrer");
    }
}

static void put_framing(AnswerHead *head, const Request *request, int status, size_t length) {
    if (length == NO_LENGTH) {
        put(head, "\r\nX-Accel-Buffering: no");
        put(head, request->connection->chunked ? "\r\nTransfer-Encoding: chunked" : "");
    } else if (status != NOT_MODIFIED) {
        put(head, "\r\nContent-Length: ");
        put_number(head, length);
    }
    if (!request->keeps_alive) {
        put(head, "\r\nConnection: close");
    } else if (request_is_http_1_0(request)) {
        put(head, "\r\nConnection: keep-alive");
    }
}

void answer_head_write(AnswerHead *head, Request *request, int status, const char *type,
                       size_t length) {
    head->size = 0;
    put(head, "HTTP/1.1 ");
    put_number(head, (size_t)status);
    put(head, " ");
    put(head, phrase_of(status));
    put_date(head, request->http);
    if (type != NULL) {
        put(head, "\r\nContent-Type: ");
        put(head, type);
    }
    put_policies(head, request, type);
    put_framing(head, request, status, length);
    put(head, "\r\n");
    head->parts[0] = (struct iovec){head->text, head->size};
    head->parts[1] = (struct iovec){request->answer_headers.bytes, request->answer_headers.size};
    head->parts[2] = (struct iovec){(void *)"\r\n", 2};
}
