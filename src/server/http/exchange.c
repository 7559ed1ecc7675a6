/* Who asks, and the report of each request. */
#include "server/http/request.h"

#define FORWARDED_FOR "X-Forwarded-For"

static int64_t microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void exchange_begin(Request *request) {
    request->asked_at = microseconds_now();
    request->exchange = (Exchange){.client = request->connection->peer, .method = METHOD_OTHER};
}

void exchange_identify(Request *request) {
    Connection *connection = request->connection;
    const HttpOptions *options = &request->http->options;
    if (connection->is_proxy) {
        for (const char *line = request_header(request, FORWARDED_FOR); line != NULL;
             line = request_next_header(request, FORWARDED_FOR, line)) {
            proxies_follow(&options->proxies, &connection->peer, line, &request->exchange.client);
        }
        connection->client = quotas_find(options->quotas, &request->exchange.client);
    }
    request->quota = connection->client;
}

void exchange_end(Request *request, int status) {
    const HttpOptions *options = &request->http->options;
    if (request->exchange.status != 0) {
        return;
    }
    request->exchange.status = request_is_abandoned(request) ? CODE_UNANSWERED : status;
    request->exchange.microseconds = microseconds_now() - request->asked_at;
    if (options->report != NULL) {
        options->report(options->context, &request->exchange);
    }
}

void request_label(Request *request, const Label *label) {
    request->exchange.label = *label;
}

bool request_is_from_proxy(Request *request) {
    return request->connection != NULL && request->connection->is_proxy;
}
