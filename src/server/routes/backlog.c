#include "server/routes/backlog.h"

#include <event2/event.h>
#include <stdlib.h>

struct Backlog {
    JobQueue queue; /* All in its first lane. */
    struct event *timer;
};

typedef struct {
    Job job;
    Call call;
    CallStep *step;
    const void *how;
} WaitingCall;

/* Even with no pause, the loop looks at the sockets first. */
static void come_back(Backlog *backlog, Millis pause) {
    struct timeval time = {.tv_sec = pause / SECOND, .tv_usec = (int)(pause % SECOND) * 1000};
    if (!evtimer_pending(backlog->timer, NULL)) {
        evtimer_add(backlog->timer, &time);
    }
}

static void take_step(const Call *call, CallStep *step, const void *how) {
    Quota *quota = call->quota;
    Millis began = clock_now();
    step(call, how);
    quota_count_time(quota, began, clock_now());
}

/* False if none waits. */
static bool end_next(Backlog *backlog, bool is_closing) {
    Job *job = job_queue_take(&backlog->queue, 1U << LANE_TURN);
    if (job == NULL) {
        return false;
    }
    WaitingCall *waiting = job->context;
    if (is_closing || waiting->call.server->stopping) {
        call_refuse(&waiting->call, STATUS_NOT_STORED, "the server is stopping");
    } else {
        take_step(&waiting->call, waiting->step, waiting->how);
    }
    free(waiting);
    return true;
}

/* It rests for as long as it has worked. A turn needs the loop several times, and would otherwise
 * wait for a step each time. */
static void on_timer(evutil_socket_t unused, short events, void *backlog) {
    (void)unused;
    (void)events;
    Millis began = clock_now();
    if (end_next(backlog, false)) {
        come_back(backlog, clock_now() - began);
    }
}

Backlog *backlog_open(struct event_base *base) {
    Backlog *backlog = calloc(1, sizeof *backlog);
    if (backlog != NULL && (backlog->timer = evtimer_new(base, on_timer, backlog)) == NULL) {
        free(backlog);
        return NULL;
    }
    return backlog;
}

void backlog_close(Backlog *backlog) {
    if (backlog != NULL) {
        while (end_next(backlog, true)) {
        }
        event_free(backlog->timer);
        free(backlog);
    }
}

void backlog_run(const Call *call, CallStep *step, const void *how) {
    if (quota_has_time(call->quota, clock_now())) {
        take_step(call, step, how);
        return;
    }
    WaitingCall *waiting = malloc(sizeof *waiting);
    if (waiting == NULL) {
        call_refuse_unstored(call);
        return;
    }
    Job job = {.context = waiting, .lane = LANE_TURN, .client = call->quota};
    *waiting = (WaitingCall){job, *call, step, how};
    job_queue_add(&call->server->backlog->queue, &waiting->job);
    come_back(call->server->backlog, 0);
}
