#include "server/http/connection.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>

enum {
    BACKLOG_BYTES = 256 * 1024, /* Unsent, beyond what the system holds. */
    SYSTEM_BUFFER_BYTES = 64 * 1024,
    MAX_STREAMS = 20000,
    SILENCE_TIME = 15 * SECOND, /* For which an event may go unacknowledged. */
};

bool http_has_room_for_stream(const Http *http) {
    return http->stream_count < MAX_STREAMS && http->stream_count < http->socket_limit / 4 * 3;
}

/* A phone that has lost its network closes nothing. Left to itself, the system would go on
 * resending for a quarter of an hour, and all that time nobody could call a stand-in. */
static void limit_silence(int socket) {
#if defined(TCP_USER_TIMEOUT)
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){SILENCE_TIME}, sizeof(int));
#elif defined(TCP_RXT_CONNDROPTIME)
    setsockopt(socket, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, &(int){SILENCE_TIME / SECOND},
               sizeof(int));
#else
    (void)socket;
#endif
}

Stream *stream_open(Http *http, Request *request, void (*closed)(void *context), void *context) {
    Stream *stream = connection_of(http, request);
    if (stream == NULL) {
        evhttp_send_reply_end(request);
        return NULL;
    }
    connection_enter(stream, CONNECTION_STREAMING);
    stream->stream = request;
    stream->closed = closed;
    stream->context = context;
    http->stream_count++;

    request_set_common_headers(request, NULL);
    request_set_header(request, "Content-Type", "text/event-stream");
    request_set_header(request, "X-Accel-Buffering", "no");
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    stream->chunked = evhttp_find_header(headers, "Transfer-Encoding") != NULL;
    /* They would be most of what an open stream costs. */
    evhttp_clear_headers(headers);
    evhttp_clear_headers(evhttp_request_get_input_headers(request));

    setsockopt(stream->socket, SOL_SOCKET, SO_SNDBUF, &(int){SYSTEM_BUFFER_BYTES}, sizeof(int));
    limit_silence(stream->socket);
    /* Reading is only for noticing that the client has gone. */
    bufferevent_set_timeouts(stream->buffers, NULL, NULL);
    bufferevent_setwatermark(stream->buffers, EV_READ, 0, 1024);
    bufferevent_enable(stream->buffers, EV_READ);
    return stream;
}

void stream_release(Stream *stream) {
    stream->http->stream_count--;
    /* When it is the client that closes, evhttp leaves the request for us to free. */
    if (evhttp_request_get_connection(stream->stream) == NULL) {
        evhttp_send_reply_end(stream->stream);
    }
    stream->closed(stream->context);
}

void stream_drop(Stream *stream) {
    connection_enter(stream, CONNECTION_DROPPED);
}

/* Writes to the socket at once if nothing is waiting, which saves a copy and two system calls.
 * What is left goes through the buffer, where evhttp also meets any error. */
static void send_parts(Stream *stream, const struct iovec *parts, int count) {
    struct evbuffer *output = bufferevent_get_output(stream->buffers);
    ssize_t written = evbuffer_get_length(output) == 0 ? writev(stream->socket, parts, count) : 0;
    size_t skip = written > 0 ? (size_t)written : 0;
    for (int i = 0; i < count; i++) {
        size_t sent = skip < parts[i].iov_len ? skip : parts[i].iov_len;
        skip -= sent;
        if (sent < parts[i].iov_len &&
            evbuffer_add(output, (char *)parts[i].iov_base + sent, parts[i].iov_len - sent) != 0) {
            stream_drop(stream);
            return;
        }
    }
}

void stream_send(Stream *stream, const char *head, const char *data, size_t size) {
    if (evbuffer_get_length(bufferevent_get_output(stream->buffers)) > BACKLOG_BYTES) {
        stream_drop(stream);
    }
    if (stream->state == CONNECTION_DROPPED) {
        return;
    }
    char chunk_size[24] = "";
    if (stream->chunked) {
        snprintf(chunk_size, sizeof chunk_size, "%zx\r\n", strlen(head) + size + strlen("\n\n"));
    }
    const char *end = stream->chunked ? "\n\n\r\n" : "\n\n";
    const struct iovec parts[] = {
        {chunk_size, strlen(chunk_size)},
        {(void *)head, strlen(head)},
        {(void *)data, size},
        {(void *)end, strlen(end)},
    };
    send_parts(stream, parts, sizeof parts / sizeof parts[0]);
}
