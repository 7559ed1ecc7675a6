/* Putting a request together from the pieces that the parser finds. */
#include "server/http/request.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_HEAD_BYTES = 8 * 1024,
    STOP_PARSING = -1,
};

static int check(Request *request, Rejection rejection) {
    request->rejection = rejection;
    return rejection == REJECTION_NONE ? 0 : STOP_PARSING;
}

/* Ends the part of the head that was arriving, without any spaces at its end. */
static bool begin_part(Request *request, RequestPart part) {
    Buffer *head = &request->head;
    while (head->size > 0 &&
           (head->bytes[head->size - 1] == ' ' || head->bytes[head->size - 1] == '\t')) {
        head->size--;
    }
    request->arriving = part;
    return buffer_add(head, "", 1);
}

/* http-parser lets these through. A zero byte would turn the values after it into names, and a
 * proxy may not take "Content-Length :" for a length. */
static bool is_malformed(RequestPart part, const char *bytes, size_t size) {
    return size > 0 && memchr(bytes, part == PART_NAME ? ' ' : '\0', size) != NULL;
}

static int add_to_head(Request *request, RequestPart part, const char *bytes, size_t size) {
    /* A trailer must not pass for a header. */
    if (request->arriving == PART_BODY) {
        return 0;
    }
    if (request->head.size + size > MAX_HEAD_BYTES) {
        return check(request, REJECTION_LONG_HEAD);
    }
    if (is_malformed(part, bytes, size)) {
        return check(request, REJECTION_MALFORMED);
    }
    bool added = (part == request->arriving || begin_part(request, part)) &&
                 buffer_add(&request->head, bytes, size);
    return check(request, added ? REJECTION_NONE : REJECTION_NO_MEMORY);
}

static int on_target(Parser *parser, const char *bytes, size_t size) {
    return add_to_head(parser->data, PART_TARGET, bytes, size);
}

static int on_name(Parser *parser, const char *bytes, size_t size) {
    return add_to_head(parser->data, PART_NAME, bytes, size);
}

static int on_value(Parser *parser, const char *bytes, size_t size) {
    return add_to_head(parser->data, PART_VALUE, bytes, size);
}

static void split_target(Request *request) {
    char *target = request->head.bytes;
    request->headers = target + strlen(target) + 1;
    target[strcspn(target, "#")] = '\0';
    char *mark = strchr(target, '?');
    request->query = mark != NULL ? mark + 1 : "";
    if (mark != NULL) {
        *mark = '\0';
    }
    /* A proxy may send the whole address. */
    const char *host = target[0] != '/' ? strstr(target, "://") : NULL;
    const char *path = host != NULL ? strchr(host + strlen("://"), '/') : target;
    request->path = path != NULL ? path : "/";
}

static Method method_of(const Parser *parser) {
    switch (parser->method) {
    case HTTP_GET:
        return METHOD_GET;
    case HTTP_HEAD:
        return METHOD_HEAD;
    case HTTP_POST:
        return METHOD_POST;
    default:
        return METHOD_OTHER;
    }
}

static void invite_body(Request *request) {
    static const char ANSWER[] = "HTTP/1.1 100 Continue\r\n\r\n";
    const char *expected = request_header(request, "Expect");
    if (expected != NULL && strcasecmp(expected, "100-continue") == 0 &&
        !request_is_http_1_0(request)) {
        output_send(request->connection, &(struct iovec){(void *)ANSWER, strlen(ANSWER)}, 1);
    }
}

static int on_head(Parser *parser) {
    Request *request = parser->data;
    if (!begin_part(request, PART_BODY)) {
        return check(request, REJECTION_NO_MEMORY);
    }
    split_target(request);
    request->exchange.method = method_of(parser);
    const char *preferred = request_header(request, "Prefer");
    request->is_lean = preferred != NULL && strstr(preferred, "return=minimal") != NULL;
    exchange_identify(request);
    bool has_length = request_header(request, "Content-Length") != NULL;
    Rejection rejection = upload_admit(request, has_length ? parser->content_length : 0);
    if (rejection == REJECTION_NONE) {
        invite_body(request);
    }
    return check(request, rejection);
}

static int on_body(Parser *parser, const char *bytes, size_t size) {
    Request *request = parser->data;
    Rejection rejection = upload_admit(request, request->body.size + size);
    if (rejection == REJECTION_NONE && !buffer_add(&request->body, bytes, size)) {
        rejection = REJECTION_NO_MEMORY;
    }
    return check(request, rejection);
}

static int on_end(Parser *parser) {
    Request *request = parser->data;
    request->arriving = PART_NONE;
    request->keeps_alive = parser_keeps_alive(parser);
    return parser_pause(parser);
}

static const ParserSettings SETTINGS = {
    .on_url = on_target,
    .on_header_field = on_name,
    .on_header_value = on_value,
    .on_headers_complete = on_head,
    .on_body = on_body,
    .on_message_complete = on_end,
};

static bool begin(Connection *connection) {
    Request *request = malloc(sizeof *request);
    if (request == NULL) {
        return false;
    }
    *request = (Request){.http = connection->http, .connection = connection};
    parser_init(&request->parser, &SETTINGS);
    request->parser.data = request;
    exchange_begin(request);
    connection->request = request;
    connection->client = connection->quota;
    if (connection->state == CONNECTION_IDLE) {
        connection_enter(connection, CONNECTION_ASKING);
    }
    return true;
}

size_t request_read(Connection *connection, const char *bytes, size_t size) {
    /* Some clients put an empty line after a body. */
    if (connection->request == NULL && (bytes[0] == '\r' || bytes[0] == '\n')) {
        return 1;
    }
    if (connection->request == NULL && !begin(connection)) {
        connection_enter(connection, CONNECTION_DROPPED);
        return size;
    }
    Request *request = connection->request;
    bool failed = false;
    size_t taken = parser_run(&request->parser, &SETTINGS, bytes, size, &failed);
    if (request->arriving == PART_NONE) {
        const HttpOptions *options = &connection->http->options;
        upload_end(request);
        connection_enter(connection, CONNECTION_WAITING);
        options->handler(options->context, request, request->quota);
    } else if (failed) {
        bool has_reason = request->rejection != REJECTION_NONE;
        request_reject(request, has_reason ? request->rejection : REJECTION_MALFORMED);
    }
    return taken;
}
