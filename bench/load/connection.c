#include "load/connection.h"

#include "base/patch.h"
#include "load/support.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    INPUT_BYTES = 256 * 1024,
    REQUEST_BYTES = 1024,
    STATUS_OK = 200,
};

static int status_of(const char *answer) {
    return (int)strtol(answer + strlen("HTTP/1.1 "), NULL, 10);
}

/* This and take_events give how many bytes they have used up. */
static size_t take_answer(Connection *connection, const char *text, size_t size) {
    static const char LENGTH[] = "Content-Length: ";
    const char *gap = strstr(text, "\r\n\r\n");
    const char *length = strstr(text, LENGTH);
    if (gap == NULL || length == NULL) {
        return 0;
    }
    const char *body = gap + strlen("\r\n\r\n");
    if (size - (size_t)(body - text) < strtoul(length + strlen(LENGTH), NULL, 10)) {
        return 0;
    }
    connection->callbacks->answered(connection->context, status_of(text), body);
    return size;
}

static void keep_change(Connection *connection, const char *event) {
    const char *data = strstr(event, "\ndata: ") + strlen("\ndata: ");
    char *change = data[0] == '{' ? strdup(data) : patch_apply(connection->last_change, data);
    if (change == NULL) {
        give_up("cannot follow the event %s", event);
    }
    free(connection->last_change);
    connection->last_change = change;
}

/* The server ends a chunk only where an event ends, so the chunks' sizes can be passed over. */
static size_t take_events(Connection *connection, char *text, size_t size) {
    static const char ID[] = "\nid: ";
    if (strncmp(text, "HTTP/", strlen("HTTP/")) == 0 && status_of(text) != STATUS_OK) {
        return take_answer(connection, text, size);
    }
    char *event = text;
    for (char *end = strstr(event, "\n\n"); end != NULL; end = strstr(event, "\n\n")) {
        *end = '\0';
        const char *id = strstr(event, ID);
        if (id != NULL && connection->keeps_change) {
            keep_change(connection, id);
        }
        if (id != NULL) {
            connection->callbacks->changed(connection->context,
                                           strtoull(id + strlen(ID), NULL, 10));
        }
        event = end + strlen("\n\n");
    }
    return (size_t)(event - text);
}

static void on_readable(evutil_socket_t socket, short events, void *context) {
    (void)events;
    Connection *connection = context;
    char text[INPUT_BYTES];
    size_t size = connection->unread_size;
    if (size > 0) {
        memcpy(text, connection->unread, size);
    }
    ssize_t received = recv(socket, text + size, sizeof text - size - 1, 0);
    if (received <= 0) {
        connection_close(connection);
        connection->callbacks->lost(connection->context);
        return;
    }
    connection->received += (size_t)received;
    size += (size_t)received;
    text[size] = '\0';
    size_t used = connection->is_stream ? take_events(connection, text, size)
                                        : take_answer(connection, text, size);
    connection->unread_size = size - used;
    if (used < size) {
        connection->unread = resize(connection->unread, connection->unread_size);
        memcpy(connection->unread, text + used, connection->unread_size);
    }
}

void connection_open(Connection *connection, struct event_base *base, uint16_t port,
                     const ConnectionCallbacks *callbacks, void *context) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    if (descriptor < 0 || connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0) {
        give_up("cannot connect: %s", strerror(errno));
    }
    evutil_make_socket_closeonexec(descriptor);
    *connection = (Connection){.callbacks = callbacks, .context = context};
    connection->readable =
        event_new(base, descriptor, EV_READ | EV_PERSIST, on_readable, connection);
    if (connection->readable == NULL || event_add(connection->readable, NULL) != 0) {
        give_up("cannot watch a connection");
    }
}

void connection_close(Connection *connection) {
    if (connection->readable != NULL) {
        int descriptor = event_get_fd(connection->readable);
        event_free(connection->readable);
        close(descriptor);
    }
    free(connection->unread);
    free(connection->last_change);
    *connection = (Connection){.callbacks = connection->callbacks, .context = connection->context};
}

void connection_request(Connection *connection, const char *path, const char *token,
                        const char *body) {
    if (connection->readable == NULL) {
        return;
    }
    char request[REQUEST_BYTES];
    int size = snprintf(request, sizeof request,
                        "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n%s"
                        "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
                        body != NULL ? "POST" : "GET", path, token != NULL ? token : "none",
                        connection->is_lean ? "Prefer: return=minimal\r\n" : "",
                        body != NULL ? strlen(body) : 0, body != NULL ? body : "");
    /* A failure shows as the connection's end, when it is next read. */
    send(event_get_fd(connection->readable), request, (size_t)size, MSG_NOSIGNAL);
}

void connection_stream(Connection *connection, const char *path, const char *token) {
    connection->is_stream = true;
    connection_request(connection, path, token, NULL);
}
