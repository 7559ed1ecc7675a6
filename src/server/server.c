/* Starting, the event loop, and stopping. */
#include "server/server.h"

#include "base/disk.h"
#include "server/listen.h"
#include "server/memory.h"
#include "server/public_url.h"
#include "server/push/pusher.h"
#include "server/rooms/change.h"
#include "server/rooms/live_rooms.h"
#include "server/rooms/room_notes.h"
#include "server/rooms/room_pushes.h"
#include "server/routes/backlog.h"
#include "server/routes/routes.h"

#include <event2/event.h>
#include <event2/thread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    FLUSH_MICROSECONDS = 50000, /* For the last answers to leave. */
};

typedef enum {
    EVENT_WAKE,
    EVENT_SWEEP,
    EVENT_TERMINATE,
    EVENT_INTERRUPT,
    EVENT_COUNT,
} LoopEvent;

typedef struct {
    Server server;
    Http *metrics_http; /* Or NULL. */
    struct event_base *base;
    struct event *events[EVENT_COUNT];
} Loop;

/* From any thread. */
static void wake(void *context) {
    Loop *loop = context;
    event_active(loop->events[EVENT_WAKE], 0, 0);
}

static void on_wake(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    Loop *loop = context;
    Server *server = &loop->server;
    pool_collect(server->pool);
    store_collect(server->store);
    if (server->stopping && pool_is_idle(server->pool) && store_is_idle(server->store)) {
        event_base_loopexit(loop->base, &(struct timeval){.tv_usec = FLUSH_MICROSECONDS});
    }
}

static void on_sweep(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    Loop *loop = context;
    Millis now = clock_now();
    http_sweep(loop->server.http, now);
    if (loop->metrics_http != NULL) {
        http_sweep(loop->metrics_http, now);
    }
    live_rooms_sweep(&loop->server, now);
    push_recovery_sweep(&loop->server, now);
    room_pushes_sweep(&loop->server, now);
    expiry_sweep(&loop->server.expiry, now);
}

/* What has been begun is stored and answered first. */
static void on_stop(evutil_socket_t signal_number, short events, void *context) {
    (void)signal_number;
    (void)events;
    Loop *loop = context;
    loop->server.stopping = true;
    loop->server.expiry.is_stopped = true;
    wake(loop);
}

/* It batches its changes to what is watched, which memory_reserve_descriptors needs. */
static struct event_base *open_base(void) {
    struct event_config *config = evthread_use_pthreads() == 0 ? event_config_new() : NULL;
    if (config == NULL) {
        return NULL;
    }
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

static bool open_events(Loop *loop) {
    loop->base = open_base();
    if (loop->base == NULL) {
        return false;
    }
    struct event **events = loop->events;
    events[EVENT_WAKE] = event_new(loop->base, -1, 0, on_wake, loop);
    events[EVENT_SWEEP] = event_new(loop->base, -1, EV_PERSIST, on_sweep, loop);
    events[EVENT_TERMINATE] = evsignal_new(loop->base, SIGTERM, on_stop, loop);
    events[EVENT_INTERRUPT] = evsignal_new(loop->base, SIGINT, on_stop, loop);
    for (LoopEvent event = 0; event < EVENT_COUNT; event++) {
        if (events[event] == NULL) {
            return false;
        }
    }
    return event_add(events[EVENT_SWEEP], &(struct timeval){.tv_sec = 1}) == 0 &&
           event_add(events[EVENT_TERMINATE], NULL) == 0 &&
           event_add(events[EVENT_INTERRUPT], NULL) == 0;
}

const char *server_database(const char *named, Path *usual, Problem *problem) {
    if (named != NULL) {
        return named;
    }
    return disk_check(path_in_data_folder("rooms.db", usual), problem) ? usual->text : NULL;
}

static bool open_store(Loop *loop, Problem *problem) {
    Path usual;
    const char *location = server_database(loop->server.options->database, &usual, problem);
    if (location == NULL) {
        return false;
    }
    loop->server.store = store_open(location, wake, loop, problem);
    if (loop->server.store == NULL) {
        return false;
    }
    damage_watch(&loop->server.damage, loop->server.store);
    live_rooms_open(&loop->server, change_resume_bots);
    room_notes_listen(&loop->server);
    return true;
}

static bool open_helpers(Loop *loop) {
    Server *server = &loop->server;
    if (!open_events(loop) || !page_open(&server->page)) {
        return false;
    }
    server->log = server->options->log ? log_open(STDOUT_FILENO) : NULL;
    if (server->options->log && server->log == NULL) {
        return false;
    }
    server->pool = pool_open(wake, loop);
    server->backlog = backlog_open(loop->base);
    server->quotas = server->options->no_rate_limit ? NULL : quotas_open();
    return server->pool != NULL && server->backlog != NULL &&
           (server->quotas != NULL || server->options->no_rate_limit);
}

static void report(void *context, const Exchange *exchange) {
    Server *server = context;
    if (server->log != NULL) {
        log_request(server->log, exchange);
    }
    if (server->metrics != NULL) {
        metrics_count(server->metrics, exchange);
    }
}

static bool open_http(Loop *loop, Problem *problem) {
    Server *server = &loop->server;
    const ServerOptions *options = server->options;
    HttpOptions http = {
        .handler = routes_dispatch,
        .report = report,
        .context = server,
        .quotas = server->quotas,
        .uploads = routes_uploads(),
        .expects_many = true,
    };
    if (options->proxies != NULL && !proxies_read(options->proxies, &http.proxies, problem)) {
        return false;
    }
    int socket = listen_open(options, &server->urls, problem);
    if (socket < 0) {
        return false;
    }
    server->http = http_open(loop->base, socket, &http);
    if (server->http == NULL) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    return options->public_url == NULL ||
           public_url_read(options->public_url, server->urls.invite, problem);
}

static bool open_metrics(Loop *loop, Problem *problem) {
    Server *server = &loop->server;
    if (server->options->metrics == NULL) {
        return true;
    }
    int socket = listen_open_metrics(server->options, &server->urls, problem);
    if (socket < 0) {
        return false;
    }
    HttpOptions http = {.handler = metrics_answer, .context = server};
    loop->metrics_http = http_open(loop->base, socket, &http);
    server->metrics = metrics_open();
    return (loop->metrics_http != NULL && server->metrics != NULL) ||
           problem_set(problem, N_("there is not enough memory"));
}

static bool start(Loop *loop, Problem *problem) {
    Server *server = &loop->server;
    if (!open_helpers(loop)) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    if (!open_http(loop, problem) || !open_metrics(loop, problem) || !open_store(loop, problem)) {
        return false;
    }
    server->pusher =
        pusher_open(server->options->push_origins, store_push_secret(server->store), problem);
    if (server->pusher == NULL) {
        return false;
    }
    server->expiry = (Expiry){.store = server->store,
                              .keep_days = server->options->keep_days,
                              .keep_named_days = server->options->keep_named_days};
    expiry_sweep(&server->expiry, clock_now());
    return true;
}

static void finish(Loop *loop) {
    Server *server = &loop->server;
    backlog_close(server->backlog);
    http_close(loop->metrics_http);
    http_close(server->http);
    metrics_close(server->metrics);
    log_close(server->log);
    live_rooms_clear(server);
    push_recovery_end(&server->push_recovery);
    pusher_close(server->pusher);
    store_close(server->store);
    pool_close(server->pool);
    quotas_close(server->quotas);
    page_close(&server->page);
    for (LoopEvent event = 0; event < EVENT_COUNT; event++) {
        if (loop->events[event] != NULL) {
            event_free(loop->events[event]);
        }
    }
    if (loop->base != NULL) {
        event_base_free(loop->base);
    }
}

bool server_run(const ServerOptions *options, Problem *problem) {
    /* A client that has gone, and a limit on a file's size, are errors like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    memory_tune();
    Loop loop = {.server = {.options = options}};
    bool started = start(&loop, problem);
    if (started) {
        options->ready(options->context, &loop.server.urls);
        event_base_dispatch(loop.base);
    }
    finish(&loop);
    return started;
}
