/* Who asks, and the report of each request. evhttp refuses some requests by itself and tells
 * nobody, so an answer's status is read from the bytes that leave. */
#include "server/http/connection.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

#define FORWARDED_FOR "X-Forwarded-For"

static int64_t microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void exchange_begin(Connection *connection) {
    if (!connection->awaits_answer) {
        connection->awaits_answer = true;
        connection->asked_at = microseconds_now();
        connection->exchange = (Exchange){.client = connection->peer, .method = METHOD_OTHER};
    }
}

static void follow(Connection *connection, const char *line) {
    proxies_follow(&connection->http->options.proxies, &connection->peer, line,
                   &connection->exchange.client);
}

Quota *exchange_read_head(Connection *connection, const char *head) {
    static const char NAME[] = "\n" FORWARDED_FOR ":";
    /* In part of a head, the proxy's own line may be the one that is still to come. */
    const char *end = connection->is_proxy ? strstr(head, "\r\n\r\n") : NULL;
    for (const char *line = strchr(head, '\n'); end != NULL && line < end;
         line = strchr(line + 1, '\n')) {
        if (strncasecmp(line, NAME, strlen(NAME)) == 0) {
            follow(connection, line + strlen(NAME));
        }
    }
    return quotas_find(connection->http->options.quotas, &connection->exchange.client);
}

Quota *exchange_read_request(Connection *connection, Request *request) {
    exchange_begin(connection);
    connection->exchange.method = request_method(request);
    if (!connection->is_proxy) {
        return connection->quota;
    }
    connection->exchange.client = connection->peer;
    const struct evkeyval *header = NULL;
    TAILQ_FOREACH(header, evhttp_request_get_input_headers(request), next) {
        if (strcasecmp(header->key, FORWARDED_FOR) == 0) {
            follow(connection, header->value);
        }
    }
    return quotas_find(connection->http->options.quotas, &connection->exchange.client);
}

void exchange_end(Connection *connection, int status) {
    const HttpOptions *options = &connection->http->options;
    if (connection->awaits_answer && options->report != NULL) {
        connection->exchange.status = status;
        connection->exchange.microseconds = microseconds_now() - connection->asked_at;
        options->report(options->context, &connection->exchange);
    }
    connection->awaits_answer = false;
}

void exchange_see_output(Connection *connection, struct evbuffer *output, size_t from) {
    char line[sizeof "HTTP/1.1 200"] = "";
    struct evbuffer_ptr start;
    struct evbuffer_iovec part;
    /* evhttp adds a status line in one piece. */
    if (!connection->awaits_answer ||
        evbuffer_ptr_set(output, &start, from, EVBUFFER_PTR_SET) != 0 ||
        evbuffer_peek(output, sizeof line, &start, &part, 1) < 1 || part.iov_len < sizeof line) {
        return;
    }
    memcpy(line, part.iov_base, sizeof line - 1);
    int status = (int)strtol(line + strlen("HTTP/1.1 "), NULL, 10);
    /* "100 Continue" is not the answer yet. */
    if (strncmp(line, "HTTP/", strlen("HTTP/")) == 0 && status >= HTTP_OK) {
        exchange_end(connection, status);
    }
}

void request_label(Http *http, Request *request, const Label *label) {
    Connection *connection = connection_of(http, request);
    if (connection != NULL) {
        connection->exchange.label = *label;
    }
}

bool request_is_from_proxy(const Http *http, Request *request) {
    const Connection *connection = connection_of(http, request);
    return connection != NULL && connection->is_proxy;
}
