#include "storage/database/postgres/stale_sessions.h"

#include "storage/database/postgres/schema.h"

#include <stdio.h>
#include <stdlib.h>

#define END_SESSIONS_WITH                                                                          \
    "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"             \
    " WHERE locktype = 'advisory' AND classid = " SCHEMA_LOCK                                      \
    " AND datname = current_database() AND usename = session_user AND "

/* Two seconds is less than a request waits for a lock, so whoever gives up finds the holder. */
#define IS_STUCK "wait_event_type = 'Client' AND xact_start < now() - interval '2 seconds'"

/* A session holds an advisory lock with its server's number, so taking that lock waits for the end
 * of the earlier one. */
#define END_SESSIONS                                                                               \
    END_SESSIONS_WITH "(objid = %d OR " IS_STUCK "); SELECT pg_advisory_lock(" SCHEMA_LOCK ", %d)"

bool stale_sessions_end(PgConnection *pg, const char *server) {
    /* A UUID begins with 32 random bits, and the lock takes 31. */
    int number = (int)(strtoul(server, NULL, 16) >> 1);
    char sql[sizeof END_SESSIONS + 2 * sizeof "-2147483648"];
    snprintf(sql, sizeof sql, END_SESSIONS, number, number);
    return pg_run(pg, sql);
}

bool stale_sessions_end_stuck(PgConnection *pg) {
    return pg_check(pg, libpq.exitPipelineMode(pg->handle)) &&
           pg_run(pg, END_SESSIONS_WITH IS_STUCK) &&
           pg_check(pg, libpq.enterPipelineMode(pg->handle));
}
