#include "server/http/connection.h"

#include "server/http/request.h"

#include <errno.h>
#include <event2/event.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    REQUEST_TIME = 10 * SECOND, /* From its first byte to its last. */
    IDLE_TIME = 60 * SECOND,
    READ_BYTES = 16 * 1024,
};

static Millis deadline_in(ConnectionState state) {
    switch (state) {
    case CONNECTION_IDLE:
    case CONNECTION_ENDING:
    case CONNECTION_ENDED:
        return clock_now() + IDLE_TIME;
    case CONNECTION_ASKING:
        return clock_now() + REQUEST_TIME;
    case CONNECTION_DROPPED:
        return 0;
    default:
        return INT64_MAX;
    }
}

void connection_enter(Connection *connection, ConnectionState state) {
    if (connection->state != CONNECTION_DROPPED) {
        connection->state = state;
        connection->deadline = deadline_in(state);
    }
}

static bool expects_requests(const Connection *connection) {
    return connection->state == CONNECTION_IDLE || connection->state == CONNECTION_ASKING ||
           connection->state == CONNECTION_WAITING;
}

/* False if the connection is broken. */
static bool receive(Connection *connection) {
    char bytes[READ_BYTES];
    ssize_t size = recv(connection->socket, bytes, sizeof bytes, 0);
    if (size < 0) {
        return errno == EAGAIN || errno == EINTR;
    }
    connection->has_left = size == 0;
    if (expects_requests(connection) && !buffer_add(&connection->input, bytes, (size_t)size)) {
        connection_enter(connection, CONNECTION_DROPPED);
    }
    return true;
}

/* A client that does not read its answer gets no other. */
static bool is_ready_for_request(const Connection *connection) {
    return (connection->state == CONNECTION_IDLE || connection->state == CONNECTION_ASKING) &&
           connection->output.size == 0;
}

static void take_requests(Connection *connection) {
    Buffer *input = &connection->input;
    while (input->size > 0 && is_ready_for_request(connection)) {
        const char *next = input->bytes + input->taken;
        buffer_take(input, request_read(connection, next, input->size - input->taken));
    }
    if (!expects_requests(connection)) {
        buffer_release(input);
    }
}

static bool is_finished(const Connection *connection) {
    if (connection->state == CONNECTION_STREAMING) {
        return connection->has_left;
    }
    bool is_owed = connection->state == CONNECTION_WAITING || connection->output.size > 0;
    return connection->has_left && (!is_owed || connection->state == CONNECTION_DROPPED);
}

/* It is read even while it waits, since that is how its leaving shows. */
static bool watch(Connection *connection) {
    bool was_reading = connection->is_reading;
    connection->is_reading = !connection->has_left && connection->input.size < READ_BYTES;
    if (connection->is_reading == was_reading) {
        return true;
    }
    struct event *readable = connection->readable;
    return (connection->is_reading ? event_add(readable, NULL) : event_del(readable)) == 0;
}

static void on_ready(evutil_socket_t socket, short events, void *context) {
    Connection *connection = context;
    if ((events & EV_READ) != 0 && !receive(connection)) {
        connection_close(connection);
        return;
    }
    take_requests(connection);
    if (connection->state == CONNECTION_ENDING && connection->output.size == 0) {
        shutdown(socket, SHUT_WR);
        connection_enter(connection, CONNECTION_ENDED);
    }
    if (!watch(connection) || is_finished(connection)) {
        connection_close(connection);
    }
}

void connection_go_on(Connection *connection) {
    if (connection->input.size > 0 || connection->has_left ||
        connection->state == CONNECTION_ENDING) {
        event_active(connection->readable, EV_TIMEOUT, 0);
    }
}

void connection_open(Http *http, int socket, Address peer) {
    bool is_proxy = proxies_include(&http->options.proxies, &peer);
    Quota *quota = is_proxy ? NULL : quotas_find(http->options.quotas, &peer);
    Connection *connection = malloc(sizeof *connection);
    if (connection == NULL || !quota_hold(quota, HOLD_CONNECTION)) {
        free(connection);
        close(socket);
        return;
    }
    *connection = (Connection){
        .http = http, .socket = socket, .peer = peer, .is_proxy = is_proxy, .quota = quota};
    LIST_INSERT_HEAD(&http->connections, connection, link);
    http->connection_count++;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    connection_enter(connection, CONNECTION_ASKING);
    connection->readable =
        event_new(http->base, socket, EV_READ | EV_PERSIST, on_ready, connection);
    if (connection->readable == NULL || !watch(connection)) {
        connection_close(connection);
    }
}

void connection_close(Connection *connection) {
    if (connection->request != NULL) {
        request_abandon(connection->request);
    }
    if (connection->closed != NULL) {
        connection->http->stream_count--;
        connection->closed(connection->context);
    }
    if (connection->readable != NULL) {
        event_free(connection->readable);
    }
    output_release(connection);
    buffer_release(&connection->input);
    close(connection->socket);
    quota_release(connection->quota, HOLD_CONNECTION);
    LIST_REMOVE(connection, link);
    connection->http->connection_count--;
    free(connection);
}
