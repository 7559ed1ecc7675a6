#include "storage/database/postgres/group.h"

#include "storage/database/postgres/statements.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOCK_PATIENCE_MS = 2500,
    FIRST_PAUSE_MS = 5,
    /* Each finds one request that cannot be served. If there are more, a table is locked. */
    MAX_ROUND_TRIPS = 16,
};

typedef struct {
    StoreRequest *request;
    size_t arrival;
    bool is_settled; /* It is not to be sent again in this group. */
} QueuedRequest;

typedef enum {
    PHASE_READ,
    PHASE_CHANGE,
    PHASE_REMOVE, /* Last, since it takes locks in no order, though it waits for none. */
} GroupPhase;

static GroupPhase phase_of(const StoreRequest *request) {
    switch (request->verb) {
    case STORE_LOAD:
    case STORE_FIND_CODE:
    case STORE_RECORD:
    case STORE_FINISHED_GAMES:
    case STORE_FIND_RECENT:
        return PHASE_READ;
    case STORE_REMOVE_OLD:
        return PHASE_REMOVE;
    default:
        return PHASE_CHANGE;
    }
}

/* All servers lock rooms in the order of their names, so two groups cannot deadlock. */
static int compare_queued(const void *first, const void *second) {
    const QueuedRequest *a = first;
    const QueuedRequest *b = second;
    int order = (int)phase_of(a->request) - (int)phase_of(b->request);
    order = order != 0 ? order : strcmp(a->request->room, b->request->room);
    return order != 0 ? order : (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

bool group_has_changes(const StoreRequest *group) {
    while (group != NULL && phase_of(group) == PHASE_READ) {
        group = group->next;
    }
    return group != NULL;
}

/* Each pause is as long as the wait so far. */
static void postpone(StoreRequest *request) {
    Millis now = clock_now();
    request->locked_since = request->locked_since != 0 ? request->locked_since : now;
    Millis give_up_at = request->locked_since + LOCK_PATIENCE_MS;
    Millis retry_at = now + FIRST_PAUSE_MS + (now - request->locked_since);
    if (now < give_up_at) {
        request->retry_at = retry_at < give_up_at ? retry_at : give_up_at;
    }
}

static bool send_transaction(PgConnection *pg, const char *server, const QueuedRequest *queued,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!statement_send(pg, server, queued[i].request)) {
            return false;
        }
    }
    return count == 0 || pg_check(pg, libpq.pipelineSync(pg->handle));
}

/* False unless it was answered. */
static bool receive(PgConnection *pg, QueuedRequest *queued) {
    StatementEnd end = statement_receive(pg, queued->request);
    if (end == STATEMENT_LOCKED) {
        postpone(queued->request);
    } else if (end == STATEMENT_DAMAGED) {
        queued->request->damage = "PostgreSQL's log says why";
    }
    /* A read stands even if its transaction is undone. */
    bool is_read = end == STATEMENT_ANSWERED && phase_of(queued->request) == PHASE_READ;
    queued->is_settled = is_read || end == STATEMENT_LOCKED || end == STATEMENT_DAMAGED;
    return end == STATEMENT_ANSWERED;
}

static void receive_transaction(PgConnection *pg, QueuedRequest *queued, size_t count) {
    bool answered = true;
    for (size_t i = 0; i < count; i++) {
        answered &= receive(pg, &queued[i]);
    }
    bool committed = count > 0 && pg_await(pg) && answered;
    for (size_t i = 0; i < count; i++) {
        if (committed) {
            queued[i].is_settled = true;
        } else if (!queued[i].is_settled) {
            queued[i].request->result = STORE_FAILED;
        }
    }
}

/* Keeps those that must be sent again, and gives their number. */
static size_t round_trip(PgConnection *pg, const char *server, QueuedRequest *queued,
                         size_t count) {
    size_t reads = 0;
    while (reads < count && phase_of(queued[reads].request) == PHASE_READ) {
        reads++;
    }
    if (send_transaction(pg, server, queued, reads) &&
        send_transaction(pg, server, queued + reads, count - reads)) {
        receive_transaction(pg, queued, reads);
        receive_transaction(pg, queued + reads, count - reads);
    }
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        if (!queued[i].is_settled) {
            queued[left++] = queued[i];
        }
    }
    return left;
}

bool group_answer(PgConnection *pg, const char *server, StoreRequest *group) {
    size_t count = 1;
    for (const StoreRequest *other = group->next; other != NULL; other = other->next) {
        count++;
    }
    QueuedRequest *queued = calloc(count, sizeof *queued);
    if (queued == NULL) {
        return pg_fail(pg, "there is not enough memory");
    }
    for (size_t i = 0; i < count; i++, group = group->next) {
        queued[i] = (QueuedRequest){.request = group, .arrival = i};
    }
    qsort(queued, count, sizeof *queued, compare_queued);
    for (int trips = 0; count > 0 && pg->handle != NULL && trips < MAX_ROUND_TRIPS; trips++) {
        count = round_trip(pg, server, queued, count);
    }
    for (size_t i = 0; pg->handle != NULL && i < count; i++) {
        postpone(queued[i].request);
    }
    free(queued);
    return pg->handle != NULL;
}
