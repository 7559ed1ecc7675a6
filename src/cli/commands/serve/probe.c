#include "cli/commands/serve/probe.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <jansson.h>
#include <stdint.h>

enum {
    PATIENCE_SECONDS = 2,
    MAX_ANSWER = 4096
};

typedef struct {
    struct event_base *base;
    bool found;
} Probe;

static void read_answer(struct evhttp_request *request, void *context) {
    Probe *probe = context;
    if (request != NULL && evhttp_request_get_response_code(request) == HTTP_OK) {
        struct evbuffer *body = evhttp_request_get_input_buffer(request);
        json_t *answer =
            json_loadb((const char *)evbuffer_pullup(body, -1), evbuffer_get_length(body), 0, NULL);
        probe->found = json_is_string(json_object_get(answer, "version")) &&
                       json_is_array(json_object_get(answer, "bots"));
        json_decref(answer);
    }
    event_base_loopbreak(probe->base);
}

static void ask(Probe *probe, const char *host, uint16_t port) {
    struct evhttp_connection *connection =
        evhttp_connection_base_new(probe->base, NULL, host, port);
    if (connection == NULL) {
        return;
    }
    evhttp_connection_set_max_headers_size(connection, MAX_ANSWER);
    evhttp_connection_set_max_body_size(connection, MAX_ANSWER);
    struct evhttp_request *request = evhttp_request_new(read_answer, probe);
    if (request != NULL) {
        evhttp_add_header(evhttp_request_get_output_headers(request), "Host", host);
        if (evhttp_make_request(connection, request, EVHTTP_REQ_GET, "/api/server?brief=1") == 0) {
            event_base_loopexit(probe->base, &(struct timeval){.tv_sec = PATIENCE_SECONDS});
            event_base_dispatch(probe->base);
        }
    }
    evhttp_connection_free(connection);
}

bool probe_finds_covece(const char *url) {
    struct evhttp_uri *uri = evhttp_uri_parse(url);
    if (uri == NULL) {
        return false;
    }
    Probe probe = {.base = event_base_new()};
    if (probe.base != NULL) {
        if (evhttp_uri_get_host(uri) != NULL && evhttp_uri_get_port(uri) > 0) {
            ask(&probe, evhttp_uri_get_host(uri), (uint16_t)evhttp_uri_get_port(uri));
        }
        event_base_free(probe.base);
    }
    evhttp_uri_free(uri);
    return probe.found;
}
