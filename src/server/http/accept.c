/* evhttp has no deadline for a whole request, and does not say when a connection is accepted.
 * It does ask for each connection's buffers, which is where we learn of one. */
#include "server/http/clients.h"

#include "server/memory.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>

enum {
    REQUEST_TIME = 10 * SECOND, /* From its first byte to its last. */
    IDLE_TIME = 60 * SECOND,
    CROWD_SOCKETS = 256, /* More than a household ever has. */
};

void client_enter(Client *client, ClientState state) {
    client->state = state;
    if (state == CLIENT_IDLE || state == CLIENT_ASKING) {
        client->deadline = clock_now() + (state == CLIENT_IDLE ? IDLE_TIME : REQUEST_TIME);
    } else {
        client->deadline = state == CLIENT_DROPPED ? 0 : NO_DEADLINE;
    }
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    (void)input;
    Client *client = context;
    if (change->n_added > 0 && client->state == CLIENT_IDLE) {
        client_enter(client, CLIENT_ASKING);
    }
    if (change->n_added > 0 && client->state == CLIENT_ASKING && !client->was_looked_at) {
        exchange_begin(client);
        upload_look(client);
    }
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    Client *client = context;
    if (change->n_added > 0) {
        exchange_see_output(client, output, change->orig_size);
    }
    if (change->n_added > 0 && client->state == CLIENT_WAITING) {
        client_enter(client, CLIENT_IDLE);
    }
}

static void on_close(struct evhttp_connection *connection, void *context) {
    Client *client = context;
    evhttp_connection_set_closecb(connection, NULL, NULL);
    evbuffer_remove_cb(bufferevent_get_input(client->buffers), on_input, client);
    evbuffer_remove_cb(bufferevent_get_output(client->buffers), on_output, client);
    exchange_end(client, CODE_UNANSWERED);
    if (client->stream != NULL) {
        stream_release(client);
    }
    upload_reset(client);
    quota_release(client->quota, HOLD_CONNECTION);
    client->http->clients[client->socket] = NULL;
    client->http->client_count--;
    free(client);
}

struct bufferevent *clients_accept(struct event_base *base, void *context) {
    Http *http = context;
    struct bufferevent *buffers = bufferevent_socket_new(base, -1, 0);
    Client *client = buffers != NULL ? malloc(sizeof *client) : NULL;
    if (client != NULL) {
        *client = (Client){.http = http, .buffers = buffers, .next_newcomer = http->newcomers};
        http->newcomers = client;
        bufferevent_incref(buffers);
        /* It runs once evhttp has made the connection, and before anything is read. */
        event_active(http->welcome, 0, 0);
    }
    return buffers;
}

static void count_socket(Http *http, int socket) {
    if (http->options.expects_crowd && socket >= CROWD_SOCKETS &&
        http->sockets_used <= CROWD_SOCKETS) {
        memory_reserve_descriptors(event_get_base(http->welcome), socket + 1, http->socket_limit);
    }
    if (socket >= http->sockets_used) {
        http->sockets_used = socket + 1;
    }
}

static bool admit(Http *http, Client *client) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    client->socket = bufferevent_getfd(client->buffers);
    if (client->socket >= http->socket_limit ||
        getpeername(client->socket, (struct sockaddr *)&peer, &size) != 0) {
        return false;
    }
    client->peer = address_of_socket(&peer);
    client->is_proxy = proxies_include(&http->options.proxies, &client->peer);
    client->quota = client->is_proxy ? NULL : quotas_find(http->options.quotas, &client->peer);
    if (!quota_hold(client->quota, HOLD_CONNECTION)) {
        return false;
    }
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    upload_reset(client);
    evbuffer_add_cb(bufferevent_get_input(client->buffers), on_input, client);
    evbuffer_add_cb(bufferevent_get_output(client->buffers), on_output, client);
    evhttp_connection_set_closecb(client->connection, on_close, client);
    client_enter(client, CLIENT_ASKING);
    http->clients[client->socket] = client;
    http->client_count++;
    count_socket(http, client->socket);
    return true;
}

void clients_welcome(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    Http *http = context;
    while (http->newcomers != NULL) {
        Client *client = http->newcomers;
        struct bufferevent *buffers = client->buffers;
        http->newcomers = client->next_newcomer;
        void *connection = NULL;
        bufferevent_getcb(buffers, NULL, NULL, NULL, &connection);
        client->connection = connection;
        if (connection == NULL) {
            free(client);
        } else if (!admit(http, client)) {
            evhttp_connection_free(connection);
            free(client);
        }
        bufferevent_decref(buffers);
    }
}

Client *client_of(const Http *http, Request *request) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    if (connection == NULL) {
        return NULL;
    }
    int socket = bufferevent_getfd(evhttp_connection_get_bufferevent(connection));
    return socket >= 0 && socket < http->socket_limit ? http->clients[socket] : NULL;
}

void http_sweep(Http *http, Millis now) {
    for (int socket = 0; socket < http->sockets_used; socket++) {
        Client *client = http->clients[socket];
        if (client != NULL && client->deadline <= now) {
            evhttp_connection_free(client->connection);
        }
    }
    evconnlistener_enable(http->listener);
}
