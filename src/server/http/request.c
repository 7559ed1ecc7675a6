#include "server/http/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Method request_method(Request *request) {
    return request->exchange.method;
}

const char *request_path(Request *request) {
    return request->path;
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

const char *request_next_header(const Request *request, const char *name, const char *previous) {
    const char *end = request->head.bytes + request->head.size;
    const char *found = previous != NULL ? after(previous) : request->headers;
    while (found < end) {
        const char *value = after(found);
        if (value == end) {
            break;
        }
        if (strcasecmp(found, name) == 0) {
            return value;
        }
        found = after(value);
    }
    return NULL;
}

const char *request_header(Request *request, const char *name) {
    return request_next_header(request, name, NULL);
}

bool request_is_lean(Request *request) {
    return request->is_lean;
}

bool request_parameter(Request *request, const char *name, char *value, size_t size) {
    const char *query = request->query;
    size_t length = strlen(name);
    while (*query != '\0') {
        size_t taken = strcspn(query, "&");
        if (strncmp(query, name, length) == 0 && query[length] == '=') {
            snprintf(value, size, "%.*s", (int)(taken - length - 1), query + length + 1);
            return true;
        }
        query += taken + (query[taken] == '&');
    }
    return false;
}

size_t request_body_size(Request *request) {
    return request->body.size;
}

const char *request_body(Request *request) {
    return request->body.bytes != NULL ? request->body.bytes : "";
}

bool request_is_abandoned(Request *request) {
    const Connection *connection = request->connection;
    return connection == NULL || connection->has_left || connection->state == CONNECTION_DROPPED;
}

void request_abandon(Request *request) {
    exchange_end(request, CODE_UNANSWERED);
    if (request->arriving == PART_NONE) {
        request->connection = NULL;
    } else {
        request_free(request);
    }
}

void request_free(Request *request) {
    if (request->connection != NULL) {
        request->connection->request = NULL;
    }
    upload_end(request);
    buffer_release(&request->head);
    buffer_release(&request->body);
    buffer_release(&request->answer_headers);
    free(request);
}
