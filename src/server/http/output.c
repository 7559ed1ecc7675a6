/* Sending, and the limits on what waits for clients that are slow to read. */
#include "server/http/connection.h"

#include <errno.h>
#include <event2/event.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

/* Each may be passed by one answer, so that no answer is too long to be had. */
enum {
    MEBIBYTE = 1024 * 1024,
    UNSENT_FOR_CLIENT = 8 * MEBIBYTE,
    UNSENT_IN_ALL = 64 * MEBIBYTE,
    /* Long replays stop here, which leaves room for the files of the page. */
    UNSENT_IN_ALL_FOR_HUGE = 32 * MEBIBYTE,
    UNSENT_IN_SYSTEM = MEBIBYTE / 8,
};

enum {
    JOINED_BYTES = 4096
};

bool output_has_room(const Connection *connection, size_t size) {
    size_t most = size > MEBIBYTE ? UNSENT_IN_ALL_FOR_HUGE : UNSENT_IN_ALL;
    return connection->http->unsent_bytes < most &&
           quota_unsent(connection->client) < UNSENT_FOR_CLIENT;
}

void output_hold_back(Connection *connection) {
    setsockopt(connection->socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_IN_SYSTEM},
               sizeof(int));
}

static void count_unsent(Connection *connection, ptrdiff_t bytes) {
    connection->http->unsent_bytes += (size_t)bytes;
    quota_count_unsent(connection->client, bytes);
}

void output_release(Connection *connection) {
    count_unsent(connection, -(ptrdiff_t)connection->output.size);
    buffer_release(&connection->output);
    if (connection->writable != NULL) {
        event_free(connection->writable);
        connection->writable = NULL;
    }
}

static void on_writable(evutil_socket_t socket, short events, void *context) {
    (void)events;
    Connection *connection = context;
    Buffer *output = &connection->output;
    ssize_t sent = send(socket, output->bytes + output->taken, output->size - output->taken, 0);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        connection_close(connection);
        return;
    }
    output->taken += sent > 0 ? (size_t)sent : 0;
    if (output->taken == output->size) {
        output_release(connection);
        connection_go_on(connection);
    }
}

static bool keep(Connection *connection, const char *bytes, size_t size) {
    if (!buffer_add(&connection->output, bytes, size)) {
        return false;
    }
    count_unsent(connection, (ptrdiff_t)size);
    if (connection->writable != NULL) {
        return true;
    }
    connection->writable = event_new(connection->http->base, connection->socket,
                                     EV_WRITE | EV_PERSIST, on_writable, connection);
    return connection->writable != NULL && event_add(connection->writable, NULL) == 0;
}

/* The system takes one piece faster than several, so small ones are joined first. */
static ssize_t send_parts(int socket, struct iovec *parts, int count) {
    char joined[JOINED_BYTES];
    size_t size = 0;
    for (const struct iovec *part = parts; part < parts + count; part++) {
        if (part->iov_len > sizeof joined - size) {
            return writev(socket, parts, count);
        }
        if (part->iov_len > 0) {
            memcpy(joined + size, part->iov_base, part->iov_len);
            size += part->iov_len;
        }
    }
    return send(socket, joined, size, 0);
}

void output_send(Connection *connection, struct iovec *parts, int count) {
    if (connection->state == CONNECTION_DROPPED) {
        return;
    }
    /* An error is met again by on_writable, where the connection can be closed. */
    ssize_t sent = connection->output.size == 0 ? send_parts(connection->socket, parts, count) : 0;
    size_t skip = sent > 0 ? (size_t)sent : 0;
    for (const struct iovec *part = parts; part < parts + count; part++) {
        size_t gone = skip < part->iov_len ? skip : part->iov_len;
        skip -= gone;
        if (gone < part->iov_len &&
            !keep(connection, (const char *)part->iov_base + gone, part->iov_len - gone)) {
            connection_enter(connection, CONNECTION_DROPPED);
            break;
        }
    }
    if (connection->output.size == 0) {
        buffer_release(&connection->output); /* What was reserved. */
    }
}

void output_send_chunk(Connection *connection, const char *before, const char *data, size_t size,
                       const char *after) {
    char line[] = "ffffffffffffffff\r\n";
    char *end = line + sizeof line - 1;
    char *first = end - 2;
    for (size_t rest = strlen(before) + size + strlen(after); rest > 0; rest /= 16) {
        *--first = "0123456789abcdef"[rest % 16];
    }
    struct iovec parts[] = {
        {first, (size_t)(end - first)},
        {(void *)before, strlen(before)},
        {(void *)data, size},
        {(void *)after, strlen(after)},
        {end - 2, 2},
    };
    int count = sizeof parts / sizeof parts[0];
    if (connection->chunked) {
        output_send(connection, parts, count);
    } else {
        output_send(connection, parts + 1, count - 2);
    }
}
