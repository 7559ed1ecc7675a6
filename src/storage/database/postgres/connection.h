/* A connection on which no wait is without end. Any failure closes it, which also rolls back. */
#pragma once

#include "storage/database/postgres/libpq.h"

enum {
    PG_TIMEOUT_MS = 3000
};

/* With only `url` set, it is a closed one. */
typedef struct {
    const char *url;
    PGconn *handle;
    int timeout_ms;                   /* How long the database may stay silent. */
    char reason[PROBLEM_DETAIL_SIZE]; /* For the latest failure, on one line. */
} PgConnection;

bool pg_open(PgConnection *pg);
void pg_close(PgConnection *pg);

/* Each of these two returns false. */
bool pg_fail(PgConnection *pg, const char *reason);
bool pg_refuse(const PgConnection *pg, Problem *problem);

/* Passes on whether a call of libpq has succeeded, and closes the connection if not. */
bool pg_check(PgConnection *pg, int succeeded);

/* Takes in what has arrived, without waiting. False if the connection is closed, or turns out to
 * be. */
bool pg_is_alive(PgConnection *pg);

/* Waits for the answer to the oldest query, which the caller clears. NULL on failure, but an error
 * that `is_expected`, which may be NULL, is an answer too, and closes nothing. */
PGresult *pg_result(PgConnection *pg, bool (*is_expected)(const PGresult *error));

/* As pg_result, where the answer does not matter. */
bool pg_await(PgConnection *pg);

/* Each sends statements and waits for them. Neither is for a pipeline. */
PGresult *pg_query(PgConnection *pg, const char *sql);
bool pg_run(PgConnection *pg, const char *sql);
