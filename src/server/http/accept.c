/* Accepting connections, following their requests, and closing them.
 *
 * evhttp has no deadline for a whole request, and does not say when a connection is accepted.
 * It does ask for each connection's buffers, which is where we learn of one. */
#include "server/http/connection.h"

#include "server/memory.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>

enum {
    MANY_SOCKETS = 256, /* More than one family ever opens. */
};

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    (void)input;
    Connection *connection = context;
    if (change->n_added > 0 && connection->state == CONNECTION_IDLE) {
        connection_enter(connection, CONNECTION_ASKING);
    }
    if (change->n_added > 0 && connection->state == CONNECTION_ASKING &&
        !connection->was_inspected) {
        exchange_begin(connection);
        upload_inspect(connection);
    }
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    Connection *connection = context;
    if (change->n_added > 0) {
        exchange_see_output(connection, output, change->orig_size);
    }
    if (change->n_added > 0 && connection->state == CONNECTION_WAITING) {
        connection_enter(connection, CONNECTION_IDLE);
    }
}

static void on_close(struct evhttp_connection *evhttp, void *context) {
    Connection *connection = context;
    evhttp_connection_set_closecb(evhttp, NULL, NULL);
    evbuffer_remove_cb(bufferevent_get_input(connection->buffers), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->buffers), on_output, connection);
    exchange_end(connection, CODE_UNANSWERED);
    if (connection->stream != NULL) {
        stream_release(connection);
    }
    upload_reset(connection);
    quota_release(connection->quota, HOLD_CONNECTION);
    connection->http->connections[connection->socket] = NULL;
    connection->http->connection_count--;
    free(connection);
}

struct bufferevent *connections_accept(struct event_base *base, void *context) {
    Http *http = context;
    struct bufferevent *buffers = bufferevent_socket_new(base, -1, 0);
    Connection *connection = buffers != NULL ? malloc(sizeof *connection) : NULL;
    if (connection != NULL) {
        *connection =
            (Connection){.http = http, .buffers = buffers, .next_accepted = http->accepted};
        http->accepted = connection;
        bufferevent_incref(buffers);
        /* It runs once evhttp has made the connection, and before anything is read. */
        event_active(http->admission, 0, 0);
    }
    return buffers;
}

static void count_socket(Http *http, int socket) {
    if (http->options.expects_many && socket >= MANY_SOCKETS &&
        http->sockets_used <= MANY_SOCKETS) {
        memory_reserve_descriptors(event_get_base(http->admission), socket + 1, http->socket_limit);
    }
    if (socket >= http->sockets_used) {
        http->sockets_used = socket + 1;
    }
}

static bool admit(Http *http, Connection *connection) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    connection->socket = bufferevent_getfd(connection->buffers);
    if (connection->socket >= http->socket_limit ||
        getpeername(connection->socket, (struct sockaddr *)&peer, &size) != 0) {
        return false;
    }
    connection->peer = address_of_socket(&peer);
    connection->is_proxy = proxies_include(&http->options.proxies, &connection->peer);
    connection->quota =
        connection->is_proxy ? NULL : quotas_find(http->options.quotas, &connection->peer);
    if (!quota_hold(connection->quota, HOLD_CONNECTION)) {
        return false;
    }
    setsockopt(connection->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    upload_reset(connection);
    evbuffer_add_cb(bufferevent_get_input(connection->buffers), on_input, connection);
    evbuffer_add_cb(bufferevent_get_output(connection->buffers), on_output, connection);
    evhttp_connection_set_closecb(connection->evhttp, on_close, connection);
    connection_enter(connection, CONNECTION_ASKING);
    http->connections[connection->socket] = connection;
    http->connection_count++;
    count_socket(http, connection->socket);
    return true;
}

void connections_admit(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    Http *http = context;
    while (http->accepted != NULL) {
        Connection *connection = http->accepted;
        struct bufferevent *buffers = connection->buffers;
        http->accepted = connection->next_accepted;
        void *evhttp = NULL;
        bufferevent_getcb(buffers, NULL, NULL, NULL, &evhttp);
        connection->evhttp = evhttp;
        if (evhttp == NULL) {
            free(connection);
        } else if (!admit(http, connection)) {
            evhttp_connection_free(evhttp);
            free(connection);
        }
        bufferevent_decref(buffers);
    }
}

void http_sweep(Http *http, Millis now) {
    for (int socket = 0; socket < http->sockets_used; socket++) {
        Connection *connection = http->connections[socket];
        if (connection != NULL && connection->deadline <= now) {
            evhttp_connection_free(connection->evhttp);
        }
    }
    evconnlistener_enable(http->listener);
}
