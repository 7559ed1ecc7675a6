/* Listening, and closing the connections that are overdue. */
#include "server/http/connection.h"
#include "server/memory.h"

#include <event2/listener.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_SOCKETS = 65536,
    MANY_SOCKETS = 256, /* More than one family ever opens. */
};

static int raise_socket_limit(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t usual = limit.rlim_cur;
    /* macOS refuses more than its own bound, which it does not tell. */
    limit.rlim_cur = limit.rlim_max < MAX_SOCKETS ? limit.rlim_max : MAX_SOCKETS;
    while (limit.rlim_cur > usual && setrlimit(RLIMIT_NOFILE, &limit) != 0) {
        limit.rlim_cur /= 2;
    }
    return (int)limit.rlim_cur;
}

/* Out of descriptors, the listener would stay readable and spin. The next sweep resumes it. */
static void pause_listener(struct evconnlistener *listener, void *context) {
    (void)context;
    evconnlistener_disable(listener);
}

static void on_accepted(struct evconnlistener *listener, evutil_socket_t socket,
                        struct sockaddr *address, int size, void *context) {
    (void)listener;
    Http *http = context;
    if (socket >= http->socket_limit) {
        close(socket);
        return;
    }
    if (http->options.expects_many && socket >= MANY_SOCKETS && !http->has_had_many) {
        http->has_had_many = true;
        memory_reserve_descriptors(http->base, socket + 1, http->socket_limit);
    }
    struct sockaddr_storage peer = {0};
    memcpy(&peer, address, (size_t)size);
    connection_open(http, socket, address_of_socket(&peer));
}

Http *http_open(struct event_base *base, int socket, const HttpOptions *options) {
    Http *http = malloc(sizeof *http);
    if (http != NULL) {
        *http = (Http){.base = base, .options = *options, .socket_limit = raise_socket_limit()};
        unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC;
        http->listener = evconnlistener_new(base, on_accepted, http, flags, 0, socket);
    }
    if (http == NULL || http->listener == NULL) {
        close(socket);
        free(http);
        return NULL;
    }
    evconnlistener_set_error_cb(http->listener, pause_listener);
    return http;
}

static void close_overdue(Http *http, Millis now) {
    Connection *next = NULL;
    for (Connection *each = LIST_FIRST(&http->connections); each != NULL; each = next) {
        next = LIST_NEXT(each, link);
        if (each->deadline <= now) {
            connection_close(each);
        }
    }
}

void http_sweep(Http *http, Millis now) {
    close_overdue(http, now);
    evconnlistener_enable(http->listener);
}

size_t http_connection_count(const Http *http) {
    return http->connection_count;
}

size_t http_stream_count(const Http *http) {
    return (size_t)http->stream_count;
}

void http_close(Http *http) {
    if (http != NULL) {
        close_overdue(http, INT64_MAX);
        evconnlistener_free(http->listener);
        free(http);
    }
}
