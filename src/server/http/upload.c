/* evhttp has one limit for all bodies, and reads all of a body before it refuses it. So the head of
 * a request is looked at here first, and an upload gets its own limit or an answer at once. */
#include "server/http/connection.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_LARGE_UPLOADS = 8, /* That are arriving at once. */
    SPARE_INPUT_BYTES = 2 * MAX_HEADER_BYTES,
};

static void limit_body(Connection *connection, size_t bytes) {
    evhttp_connection_set_max_body_size(connection->evhttp, (ev_ssize_t)bytes);
    bufferevent_setwatermark(connection->buffers, EV_READ, 0, bytes + SPARE_INPUT_BYTES);
}

/* False if it is not in this much of the head. */
static bool find_length(const char *head, unsigned long long *length) {
    static const char NAME[] = "\nContent-Length:";
    for (const char *line = strchr(head, '\n'); line != NULL; line = strchr(line + 1, '\n')) {
        if (line[1] == '\r' || line[1] == '\n') {
            break;
        }
        if (strncasecmp(line, NAME, strlen(NAME)) == 0) {
            char *end = NULL;
            *length = strtoull(line + strlen(NAME), &end, 10);
            return *end != '\0';
        }
    }
    return false;
}

/* Written past evhttp, which goes on to drain the body, so the client is sure to read this. */
static void refuse(Connection *connection, int status, const char *phrase, const char *json) {
    if (evbuffer_get_length(bufferevent_get_output(connection->buffers)) == 0) {
        dprintf(connection->socket,
                "HTTP/1.1 %d %s\r\nContent-Type: application/json\r\nContent-Length: %zu\r\n"
                "Connection: close\r\n\r\n%s",
                status, phrase, strlen(json), json);
        shutdown(connection->socket, SHUT_WR);
        exchange_end(connection, status);
    }
}

static void admit(Connection *connection, const char *head) {
    Http *http = connection->http;
    unsigned long long length = 0;
    bool is_known = find_length(head, &length);
    if (is_known && length <= MAX_BODY_BYTES) {
        return;
    }
    connection->exchange.method = METHOD_POST;
    Quota *quota = exchange_read_head(connection, head);
    if (is_known && length > http->options.uploads.most_bytes) {
        refuse(connection, 413, "Content Too Large",
               "{\"error\":\"too_large\",\"message\":\"the upload is too large\"}");
    } else if (http->large_uploads < MAX_LARGE_UPLOADS && quota_hold(quota, HOLD_UPLOAD)) {
        http->large_uploads++;
        connection->is_uploading = true;
        connection->uploader = quota;
        limit_body(connection, http->options.uploads.most_bytes);
    } else if (is_known) {
        refuse(connection, 429, "Too Many Requests",
               "{\"error\":\"too_fast\",\"message\":\"too many uploads; wait a little\"}");
    }
}

void upload_inspect(Connection *connection) {
    char head[MAX_HEADER_BYTES];
    ev_ssize_t size =
        evbuffer_copyout(bufferevent_get_input(connection->buffers), head, sizeof head - 1);
    head[size > 0 ? size : 0] = '\0';
    /* evhttp takes nothing from the buffer until the first line is whole. */
    connection->was_inspected = strchr(head, '\n') != NULL;
    const Uploads *uploads = &connection->http->options.uploads;
    if (connection->was_inspected && uploads->is_upload != NULL && uploads->is_upload(head)) {
        admit(connection, head);
    }
}

void upload_reset(Connection *connection) {
    connection->was_inspected = false;
    if (connection->is_uploading) {
        connection->is_uploading = false;
        connection->http->large_uploads--;
        quota_release(connection->uploader, HOLD_UPLOAD);
    }
    limit_body(connection, MAX_BODY_BYTES);
}
