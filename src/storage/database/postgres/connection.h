/* A connection on which no wait is without end. Any failure closes it, which also rolls back. */
#pragma once

#include "storage/database/postgres/libpq.h"

enum {
    LINK_PATIENCE_MS = 3000
};

/* With only `url` set, it is a closed one. */
typedef struct {
    const char *url;
    PGconn *connection;
    int patience_ms;                  /* How long the database may stay silent. */
    char reason[PROBLEM_DETAIL_SIZE]; /* For the latest failure, on one line. */
} Link;

bool link_open(Link *link);
void link_close(Link *link);

/* Each of these two returns false. */
bool link_fail(Link *link, const char *reason);
bool link_refuse(const Link *link, Problem *problem);

/* Passes on whether a call of libpq has succeeded, and closes the link if not. */
bool link_check(Link *link, int succeeded);

/* Takes in what has arrived, without waiting. False if the link is closed, or turns out to be. */
bool link_is_alive(Link *link);

/* Waits for the answer to the oldest query, which the caller clears. NULL on failure. */
PGresult *link_result(Link *link);

/* The same, where the answer does not matter. */
bool link_await(Link *link);

/* Each sends statements and waits for them. Neither is for a pipeline. */
PGresult *link_query(Link *link, const char *sql);
bool link_run(Link *link, const char *sql);
