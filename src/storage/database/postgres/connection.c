#include "storage/database/postgres/link.h"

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

bool link_open(Link *link) {
    /* The URL overrides what comes before it. */
    const char *const keys[] = {"connect_timeout",      "fallback_application_name",
                                "target_session_attrs", "dbname",
                                "client_encoding",      NULL};
    const char *const values[] = {"3", "covece", "read-write", link->url, "UTF8", NULL};
    link->patience_ms = LINK_PATIENCE_MS;
    link->connection = libpq.connectdbParams(keys, values, true);
    if (!link_check(link, libpq.status(link->connection) == CONNECTION_OK)) {
        return false;
    }
    libpq.setNoticeProcessor(link->connection, ignore_notice, NULL);
    return link_check(link, libpq.setnonblocking(link->connection, true) == 0) &&
           link_run(link, SETTINGS);
}

void link_close(Link *link) {
    if (link->connection != NULL) {
        libpq.finish(link->connection);
        link->connection = NULL;
    }
}

bool link_fail(Link *link, const char *reason) {
    size_t used = 0;
    for (; *reason != '\0' && used < sizeof link->reason - 1; reason++) {
        if (!isspace((unsigned char)reason[0])) {
            link->reason[used++] = *reason;
        } else if (reason[0] == '\n' && reason[1] == '\t') {
            link->reason[used++] = '.'; /* libpq's hint follows. */
        } else if (reason[1] != '\0' && !isspace((unsigned char)reason[1])) {
            link->reason[used++] = ' ';
        }
    }
    link->reason[used] = '\0';
    link_close(link);
    return false;
}

bool link_refuse(const Link *link, Problem *problem) {
    return problem_found(problem, N_("PostgreSQL cannot be used: {found}"), link->reason);
}

bool link_check(Link *link, int succeeded) {
    return succeeded || link_fail(link, libpq.errorMessage(link->connection));
}

bool link_is_alive(Link *link) {
    /* Twice: a database that shuts down says so first, and only then is its end read. */
    for (int reads = 0; reads < 2 && link->connection != NULL; reads++) {
        link_check(link, libpq.consumeInput(link->connection));
    }
    return link->connection != NULL;
}

/* Sends and receives until the next result can be had without waiting. */
static bool wait_until_ready(Link *link) {
    while (libpq.isBusy(link->connection)) {
        int unsent = libpq.flush(link->connection);
        if (!link_check(link, unsent >= 0)) {
            return false;
        }
        if (!libpq.isBusy(link->connection)) { /* Flushing may have read it. */
            break;
        }
        struct pollfd socket = {libpq.socket(link->connection), unsent ? POLLIN | POLLOUT : POLLIN,
                                0};
        int ready = poll(&socket, 1, link->patience_ms);
        if (ready == 0 || (ready < 0 && errno != EINTR)) {
            return link_fail(link, "it does not answer");
        }
        if (!link_check(link, libpq.consumeInput(link->connection))) {
            return false;
        }
    }
    return true;
}

static bool check_result(Link *link, const PGresult *result) {
    ExecStatusType status = libpq.resultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_PIPELINE_SYNC) {
        return true;
    }
    /* Without the details, which may quote a row and so a secret. */
    const char *message = libpq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    return link_fail(link, message != NULL ? message : libpq.errorMessage(link->connection));
}

PGresult *link_result(Link *link) {
    PGresult *last = NULL;
    while (link->connection != NULL && wait_until_ready(link)) {
        PGresult *next = libpq.getResult(link->connection);
        if (next == NULL && last != NULL) {
            return last;
        }
        libpq.clear(last);
        last = next;
        if (check_result(link, last) && libpq.resultStatus(last) == PGRES_PIPELINE_SYNC) {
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

bool link_await(Link *link) {
    return discard(link_result(link));
}

PGresult *link_query(Link *link, const char *sql) {
    return link_check(link, libpq.sendQuery(link->connection, sql)) ? link_result(link) : NULL;
}

bool link_run(Link *link, const char *sql) {
    return discard(link_query(link, sql));
}
