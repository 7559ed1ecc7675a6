/* The store in PostgreSQL. */
#include "storage/database/backend.h"

#include "base/clock.h"
#include "base/warn.h"
#include "storage/database/postgres/group.h"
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
    BACKOFF_MS = 200,
    LOCK_REPORT_PAUSE = 600 * SECOND,
};

typedef struct {
    char *url;
    char server[SERVER_ID_SIZE];
    char push_secret[STORE_SECRET_SIZE];
    PgConnection pg;
    Notifier *notifier;
    Millis backoff_until;
    Millis lock_reported_at;
    bool has_push_secret;
    bool failing; /* So that an outage is reported once. */
} PgDatabase;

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

static bool has_given_up_on_lock(const StoreRequest *group) {
    for (const StoreRequest *request = group; request != NULL; request = request->next) {
        if (request->result == STORE_FAILED && request->locked_since != 0 &&
            request->retry_at == 0) {
            return true;
        }
    }
    return false;
}

/* Its holder may be a server that has stalled. */
static bool deal_with_lock(PgDatabase *database) {
    Millis now = clock_now();
    if (database->lock_reported_at == 0 || now - database->lock_reported_at > LOCK_REPORT_PAUSE) {
        database->lock_reported_at = now;
        warn_host("another session of PostgreSQL keeps a room or a table locked", NULL);
    }
    return stale_sessions_end_stuck(&database->pg);
}

static void answer(void *context, StoreRequest *group) {
    PgDatabase *database = context;
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        request->result = STORE_FAILED;
    }
    if (clock_now() < database->backoff_until) {
        return;
    }
    Problem problem;
    bool answered = (pg_is_alive(&database->pg) || connect_to(database, &problem)) &&
                    group_answer(&database->pg, database->server, group) &&
                    (!has_given_up_on_lock(group) || deal_with_lock(database));
    database->backoff_until = answered ? 0 : clock_now() + BACKOFF_MS;
    /* Reads go on working on a full disk, so only a write shows that a failure is over. */
    if (group_has_changes(group) || !answered) {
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
