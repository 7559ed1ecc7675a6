#include "server/http/connection.h"

#include <event2/event.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_SOCKETS = 65536,
    ALL_METHODS = 0xFFFF,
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

static void on_request(Request *request, void *context) {
    Http *http = context;
    Connection *connection = connection_of(http, request);
    if (connection == NULL) {
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    upload_reset(connection);
    connection_enter(connection, CONNECTION_WAITING);
    http->options.handler(http->options.context, request,
                          exchange_read_request(connection, request));
}

static void configure(Http *http) {
    evconnlistener_set_error_cb(http->listener, pause_listener);
    evhttp_set_max_headers_size(http->evhttp, MAX_HEADER_BYTES);
    evhttp_set_max_body_size(http->evhttp, MAX_BODY_BYTES);
    evhttp_set_flags(http->evhttp, EVHTTP_SERVER_LINGERING_CLOSE);
    evhttp_set_allowed_methods(http->evhttp, ALL_METHODS);
    evhttp_set_default_content_type(http->evhttp, NULL);
    evhttp_set_bevcb(http->evhttp, connections_accept, http);
    evhttp_set_gencb(http->evhttp, on_request, http);
}

Http *http_open(struct event_base *base, int socket, const HttpOptions *options) {
    Http *http = malloc(sizeof *http);
    if (http == NULL) {
        close(socket);
        return NULL;
    }
    *http = (Http){.options = *options};
    http->socket_limit = raise_socket_limit();
    http->connections = calloc((size_t)http->socket_limit, sizeof(Connection *));
    http->admission = event_new(base, -1, 0, connections_admit, http);
    http->evhttp = evhttp_new(base);
    struct evhttp_bound_socket *bound = NULL;
    if (http->connections != NULL && http->admission != NULL && http->evhttp != NULL) {
        bound = evhttp_accept_socket_with_handle(http->evhttp, socket);
    }
    if (bound == NULL) {
        close(socket);
        http_close(http);
        return NULL;
    }
    http->listener = evhttp_bound_socket_get_listener(bound);
    configure(http);
    return http;
}

size_t http_connection_count(const Http *http) {
    return http->connection_count;
}

size_t http_stream_count(const Http *http) {
    return (size_t)http->stream_count;
}

void http_close(Http *http) {
    if (http == NULL) {
        return;
    }
    connections_admit(-1, 0, http);
    if (http->evhttp != NULL) {
        evhttp_free(http->evhttp);
    }
    if (http->admission != NULL) {
        event_free(http->admission);
    }
    free(http->connections);
    free(http);
}
