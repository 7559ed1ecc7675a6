#include "server/http/request.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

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
    Stream *stream = request->connection;
    if (stream != NULL) {
        connection_enter(stream, CONNECTION_STREAMING);
        stream->closed = closed;
        stream->context = context;
        http->stream_count++;
        setsockopt(stream->socket, SOL_SOCKET, SO_SNDBUF, &(int){SYSTEM_BUFFER_BYTES}, sizeof(int));
        limit_silence(stream->socket);
        request_begin_chunks(request, "text/event-stream");
        connection_go_on(stream);
    }
    request_free(request);
    return stream;
}

void stream_drop(Stream *stream) {
    connection_enter(stream, CONNECTION_DROPPED);
}

void stream_send(Stream *stream, const char *head, const char *data, size_t size) {
    size_t backlog = stream->output.size;
    if (backlog > BACKLOG_BYTES || (backlog > 0 && !output_has_room(stream, size))) {
        stream_drop(stream);
    }
    output_send_chunk(stream, head, data, size, "\n\n");
}
