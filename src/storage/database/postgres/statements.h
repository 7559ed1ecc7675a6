/* Each request as one prepared statement, and its result as the answer. */
#pragma once

#include "storage/database/postgres/connection.h"
#include "storage/database/store.h"

typedef enum {
    STATEMENT_ANSWERED,
    /* These two undo their transaction, whose later statements are skipped. */
    STATEMENT_LOCKED,
    STATEMENT_DAMAGED,
    STATEMENT_SKIPPED,
    STATEMENT_LOST, /* With the connection. */
} StatementEnd;

/* Also makes the connection a pipeline. */
bool statements_prepare(PgConnection *pg);

/* `server` is this server's id. */
bool statement_send(PgConnection *pg, const char *server, const StoreRequest *request);

/* Waits for the result of the oldest statement, which was sent for `request`. */
StatementEnd statement_receive(PgConnection *pg, StoreRequest *request);
