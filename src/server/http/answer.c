/* Answering a request: all at once, or in lines. */
#include "server/http/answer_head.h"

#include <string.h>

#define REFUSAL(error, message) "{\"error\":\"" error "\",\"message\":\"" message "\"}"

enum {
    OK = 200
};

static const struct {
    int status;
    const char *json;
    bool may_pass;
} REJECTIONS[] = {
    [REJECTION_MALFORMED] = {400, REFUSAL("malformed", "this is not a request of HTTP")},
    [REJECTION_LONG_HEAD] = {431, REFUSAL("too_large", "the headers are too large")},
    [REJECTION_LONG_BODY] = {413, REFUSAL("too_large", "the body is too large")},
    [REJECTION_MANY_UPLOADS] = {429, REFUSAL("too_fast", "too many uploads; wait a little"), true},
    [REJECTION_MUCH_UNSENT] = {429, REFUSAL("too_fast", "too many answers are unread"), true},
    [REJECTION_NO_MEMORY] = {503, REFUSAL("not_stored", "out of memory"), true},
};

static void finish(Request *request) {
    Connection *connection = request->connection;
    if (connection != NULL) {
        connection_enter(connection, request->keeps_alive ? CONNECTION_IDLE : CONNECTION_ENDING);
        connection_go_on(connection);
    }
    request_free(request);
}

static void send_whole(Request *request, int status, const char *type, const void *body,
                       size_t size) {
    if (request->connection != NULL) {
        AnswerHead head;
        answer_head_write(&head, request, status, type, size);
        bool has_body = request_method(request) != METHOD_HEAD;
        head.parts[ANSWER_HEAD_PARTS] = (struct iovec){(void *)body, has_body ? size : 0};
        exchange_end(request, status);
        output_send(request->connection, head.parts, ANSWER_HEAD_PARTS + 1);
    }
    finish(request);
}

void request_reject(Request *request, Rejection why) {
    buffer_release(&request->answer_headers);
    request->sets_caching = false;
    if (REJECTIONS[why].may_pass) {
        request_set_header(request, "Retry-After", "5");
    }
    const char *json = REJECTIONS[why].json;
    send_whole(request, REJECTIONS[why].status, "application/json", json, strlen(json));
}

/* A large answer gets its memory before its status leaves, so that it is never cut short. */
static Rejection make_room(Request *request, size_t size) {
    Connection *connection = request->connection;
    if (connection == NULL || size <= SMALL_ANSWER_BYTES ||
        request_method(request) == METHOD_HEAD) {
        return REJECTION_NONE;
    }
    if (!output_has_room(connection, size)) {
        return REJECTION_MUCH_UNSENT;
    }
    output_hold_back(connection);
    size_t whole = ANSWER_HEAD_BYTES + request->answer_headers.size + size;
    return buffer_reserve(&connection->output, whole) ? REJECTION_NONE : REJECTION_NO_MEMORY;
}

void request_answer(Request *request, int status, const char *type, const void *body, size_t size) {
    Rejection why =
        request->rejection != REJECTION_NONE ? request->rejection : make_room(request, size);
    if (why != REJECTION_NONE) {
        request_reject(request, why);
    } else {
        send_whole(request, status, type, body, size);
    }
}

void request_begin_chunks(Request *request, const char *type) {
    Connection *connection = request->connection;
    /* Without chunks, only the connection's end can end the answer. */
    connection->chunked = !request_is_http_1_0(request);
    request->keeps_alive &= connection->chunked;
    AnswerHead head;
    answer_head_write(&head, request, OK, type, NO_LENGTH);
    exchange_end(request, OK);
    output_send(connection, head.parts, ANSWER_HEAD_PARTS);
}

void request_begin_lines(Request *request) {
    if (request->connection != NULL) {
        request_begin_chunks(request, "application/x-ndjson");
    }
}

void request_add_line(Request *request, const char *line, size_t size) {
    if (request->connection != NULL && make_room(request, size) == REJECTION_NONE) {
        output_send_chunk(request->connection, "", line, size, "\n");
    }
}

void request_end_lines(Request *request) {
    static const char LAST_CHUNK[] = "0\r\n\r\n";
    if (request->connection != NULL && request->connection->chunked) {
        struct iovec part = {(void *)LAST_CHUNK, strlen(LAST_CHUNK)};
        output_send(request->connection, &part, 1);
    }
    finish(request);
}
