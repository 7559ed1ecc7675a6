/* Each request as one prepared statement, and its result as the answer. */
#pragma once

#include "storage/database/postgres/connection.h"
#include "storage/database/store.h"

/* Also makes the connection a pipeline. */
bool statements_prepare(PgConnection *pg);

/* `server` is this server's id. */
bool statement_send(PgConnection *pg, const char *server, const StoreRequest *request);

/* Waits for the result of the oldest statement, which was sent for `request`. */
bool statement_receive(PgConnection *pg, StoreRequest *request);
