#include "storage/database/postgres/connection.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>

/* The database gives a statement up before we do, so that none piles up behind a lock, and it
 * notices a server that has vanished. An answer must mean that the change is on the disk. Plans are
 * made once, perhaps while the tables are still empty, and must use the indexes all the same. */
static const char SETTINGS[] =
    "SET statement_timeout = 2500; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2;"
    "SET tcp_keepalives_count = 5; SET default_transaction_isolation = 'read committed';"
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off;"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

bool pg_open(PgConnection *pg) {
    /* The URL overrides what comes before it. */
    const char *const keys[] = {"connect_timeout",      "fallback_application_name",
                                "target_session_attrs", "dbname",
                                "client_encoding",      NULL};
    const char *const values[] = {"3", "covece", "read-write", pg->url, "UTF8", NULL};
    pg->timeout_ms = PG_TIMEOUT_MS;
    pg->handle = libpq.connectdbParams(keys, values, true);
    if (!pg_check(pg, libpq.status(pg->handle) == CONNECTION_OK)) {
        return false;
    }
    libpq.setNoticeProcessor(pg->handle, ignore_notice, NULL);
    return pg_check(pg, libpq.setnonblocking(pg->handle, true) == 0) && pg_run(pg, SETTINGS);
}

void pg_close(PgConnection *pg) {
    if (pg->handle != NULL) {
        libpq.finish(pg->handle);
        pg->handle = NULL;
    }
}

bool pg_fail(PgConnection *pg, const char *reason) {
    size_t used = 0;
    for (; *reason != '\0' && used < sizeof pg->reason - 1; reason++) {
        if (!isspace((unsigned char)reason[0])) {
            pg->reason[used++] = *reason;
        } else if (reason[0] == '\n' && reason[1] == '\t') {
            pg->reason[used++] = '.'; /* libpq's hint follows. */
        } else if (reason[1] != '\0' && !isspace((unsigned char)reason[1])) {
            pg->reason[used++] = ' ';
        }
    }
    pg->reason[used] = '\0';
    pg_close(pg);
    return false;
}

bool pg_refuse(const PgConnection *pg, Problem *problem) {
    return problem_found(problem, N_("PostgreSQL cannot be used: {found}"), pg->reason);
}

bool pg_check(PgConnection *pg, int succeeded) {
    return succeeded || pg_fail(pg, libpq.errorMessage(pg->handle));
}

bool pg_is_alive(PgConnection *pg) {
    /* Twice: a database that shuts down says so first, and only then is its end read. */
    for (int reads = 0; reads < 2 && pg->handle != NULL; reads++) {
        pg_check(pg, libpq.consumeInput(pg->handle));
    }
    return pg->handle != NULL;
}

/* Sends and receives until the next result can be had without waiting. */
static bool wait_until_ready(PgConnection *pg) {
    while (libpq.isBusy(pg->handle)) {
        int unsent = libpq.flush(pg->handle);
        if (!pg_check(pg, unsent >= 0)) {
            return false;
        }
        if (!libpq.isBusy(pg->handle)) { /* Flushing may have read it. */
            break;
        }
        struct pollfd socket = {libpq.socket(pg->handle), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        int ready = poll(&socket, 1, pg->timeout_ms);
        if (ready == 0 || (ready < 0 && errno != EINTR)) {
            return pg_fail(pg, "it does not answer");
        }
        if (!pg_check(pg, libpq.consumeInput(pg->handle))) {
            return false;
        }
    }
    return true;
}

static bool check_result(PgConnection *pg, const PGresult *result) {
    ExecStatusType status = libpq.resultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_PIPELINE_SYNC) {
        return true;
    }
    /* Without the details, which may quote a row and so a secret. */
    const char *message = libpq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    return pg_fail(pg, message != NULL ? message : libpq.errorMessage(pg->handle));
}

PGresult *pg_result(PgConnection *pg, bool (*is_expected)(const PGresult *error)) {
    PGresult *last = NULL;
    while (pg->handle != NULL && wait_until_ready(pg)) {
        PGresult *next = libpq.getResult(pg->handle);
        if (next == NULL && last != NULL) {
            return last;
        }
        libpq.clear(last);
        last = next;
        bool passes = (is_expected != NULL && is_expected(last)) || check_result(pg, last);
        if (passes && libpq.resultStatus(last) == PGRES_PIPELINE_SYNC) {
            return last;
        }
    }
    libpq.clear(last);
    return NULL;
}

static bool discard(PGresult *result) {
    bool succeeded = result != NULL;
    libpq.clear(result);
    return succeeded;
}

bool pg_await(PgConnection *pg) {
    return discard(pg_result(pg, NULL));
}

PGresult *pg_query(PgConnection *pg, const char *sql) {
    return pg_check(pg, libpq.sendQuery(pg->handle, sql)) ? pg_result(pg, NULL) : NULL;
}

bool pg_run(PgConnection *pg, const char *sql) {
    return discard(pg_query(pg, sql));
}
