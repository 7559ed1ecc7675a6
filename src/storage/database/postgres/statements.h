/* Each request as one prepared statement, and its result as the answer. */
#pragma once

#include "storage/database/postgres/link.h"
#include "storage/database/store.h"

/* Also makes the link a pipeline. */
bool statements_prepare(Link *link);

/* `server` is this server's id. */
bool statement_send(Link *link, const char *server, const StoreRequest *request);

/* Waits for the result of the oldest statement, which was sent for `request`. */
bool statement_receive(Link *link, StoreRequest *request);
