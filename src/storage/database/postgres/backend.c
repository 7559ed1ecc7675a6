/* The store in PostgreSQL. A group is one round trip: its reads, and then its changes as one
 * transaction. */
#include "storage/database/backend.h"

#include "base/clock.h"
#include "base/warn.h"
#include "storage/database/postgres/notifier.h"
#include "storage/database/postgres/schema.h"
#include "storage/database/postgres/stale_sessions.h"
#include "storage/database/postgres/statements.h"
#include "storage/database/postgres/url.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* After a failure, requests fail at once for so long. So those that queued up behind a stall
     * do not each wait for one of their own. */
    BACKOFF_MS = 200
};

typedef struct {
    char *url;
    char server[SERVER_ID_SIZE];
    char push_secret[STORE_SECRET_SIZE];
    PgConnection pg;
    Notifier *notifier;
    Millis backoff_until;
    bool has_push_secret;
    bool failing; /* So that an outage is reported once. */
} PgDatabase;

typedef struct {
    StoreRequest *request;
    size_t arrival;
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

static bool send_transaction(PgDatabase *database, const QueuedRequest *queued, size_t count) {
    PgConnection *pg = &database->pg;
    for (size_t i = 0; i < count; i++) {
        if (!statement_send(pg, database->server, queued[i].request)) {
            return false;
        }
    }
    return count == 0 || pg_check(pg, libpq.pipelineSync(pg->handle));
}

static bool receive_transaction(PgConnection *pg, const QueuedRequest *queued, size_t count) {
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        going = statement_receive(pg, queued[i].request);
    }
    bool committed = going && (count == 0 || pg_await(pg));
    for (size_t i = 0; !committed && i < count; i++) {
        queued[i].request->result = STORE_FAILED;
    }
    return committed;
}

static bool exchange(PgDatabase *database, StoreRequest *group, size_t count) {
    QueuedRequest *queued = calloc(count, sizeof *queued);
    if (queued == NULL) {
        return pg_fail(&database->pg, "there is not enough memory");
    }
    size_t reads = 0;
    for (size_t i = 0; i < count; i++, group = group->next) {
        queued[i] = (QueuedRequest){group, i};
        reads += phase_of(group) == PHASE_READ;
    }
    qsort(queued, count, sizeof *queued, compare_queued);
    bool answered = send_transaction(database, queued, reads) &&
                    send_transaction(database, queued + reads, count - reads) &&
                    receive_transaction(&database->pg, queued, reads) &&
                    receive_transaction(&database->pg, queued + reads, count - reads);
    free(queued);
    return answered;
}

/* Only once, since the event loop reads it. */
static bool read_push_secret(PgDatabase *database) {
    if (database->has_push_secret) {
        return true;
    }
    PGresult *result = pg_query(&database->pg, "SELECT max(secret) FROM covece_push");
    database->has_push_secret = result != NULL;
    if (result != NULL) {
        snprintf(database->push_secret, STORE_SECRET_SIZE, "%s", libpq.getvalue(result, 0, 0));
    }
    libpq.clear(result);
    return database->has_push_secret;
}

static const char *push_secret(const void *database) {
    return ((const PgDatabase *)database)->push_secret;
}

static bool connect_to(PgDatabase *database, Problem *problem) {
    PgConnection *pg = &database->pg;
    if (!schema_open(pg, problem)) {
        return false;
    }
    return (stale_sessions_end(pg, database->server) && read_push_secret(database) &&
            statements_prepare(pg)) ||
           pg_refuse(pg, problem);
}

static void report(PgDatabase *database, bool failing) {
    if (failing && !database->failing) {
        warn_host("PostgreSQL has failed", database->pg.reason);
    } else if (!failing && database->failing) {
        warn_host("PostgreSQL answers again", NULL);
    }
    database->failing = failing;
}

static void answer(void *context, StoreRequest *group) {
    PgDatabase *database = context;
    size_t count = 0;
    bool writes = false;
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        request->result = STORE_FAILED;
        writes |= phase_of(request) != PHASE_READ;
        count++;
    }
    if (count == 0 || clock_now() < database->backoff_until) {
        return;
    }
    Problem problem;
    bool answered = (pg_is_alive(&database->pg) || connect_to(database, &problem)) &&
                    exchange(database, group, count);
    database->backoff_until = answered ? 0 : clock_now() + BACKOFF_MS;
    /* Reads go on working on a full disk, so only a write shows that a failure is over. */
    if (writes || !answered) {
        report(database, !answered);
    }
}

static void close_database(void *context) {
    PgDatabase *database = context;
    notifier_close(database->notifier);
    pg_close(&database->pg);
    free(database->url);
    free(database);
}

static void *open_database(const char *url, void (*wake)(void *context), void *context,
                           Problem *problem) {
    if (!url_check(url, problem)) {
        return NULL;
    }
    PgDatabase *database = calloc(1, sizeof *database);
    if (database == NULL || (database->url = strdup(url)) == NULL) {
        free(database);
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    database->pg.url = database->url;
    database->notifier = notifier_open(database->url, database->server, wake, context, problem);
    if (database->notifier == NULL || !connect_to(database, problem)) {
        close_database(database);
        return NULL;
    }
    return database;
}

static void send_note(void *context, const char *note) {
    notifier_send(((PgDatabase *)context)->notifier, note);
}

static void deliver_notes(void *database, StoreNoteHandler *on_note, void *context) {
    notifier_deliver(((PgDatabase *)database)->notifier, on_note, context);
}

const Backend POSTGRES_BACKEND = {open_database, close_database, answer,
                                  send_note,     deliver_notes,  push_secret};
