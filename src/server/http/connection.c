#include "server/http/connection.h"

enum {
    REQUEST_TIME = 10 * SECOND, /* From its first byte to its last. */
    IDLE_TIME = 60 * SECOND,
};

void connection_enter(Connection *connection, ConnectionState state) {
    connection->state = state;
    if (state == CONNECTION_IDLE || state == CONNECTION_ASKING) {
        connection->deadline = clock_now() + (state == CONNECTION_IDLE ? IDLE_TIME : REQUEST_TIME);
    } else {
        connection->deadline = state == CONNECTION_DROPPED ? 0 : NO_DEADLINE;
    }
}

Connection *connection_of(const Http *http, Request *request) {
    struct evhttp_connection *evhttp = evhttp_request_get_connection(request);
    if (evhttp == NULL) {
        return NULL;
    }
    int socket = bufferevent_getfd(evhttp_connection_get_bufferevent(evhttp));
    return socket >= 0 && socket < http->socket_limit ? http->connections[socket] : NULL;
}
