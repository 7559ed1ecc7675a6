/* A group of requests as one round trip: its reads, and then its changes as one transaction. */
#pragma once

#include "storage/database/postgres/connection.h"
#include "storage/database/store.h"

bool group_has_changes(const StoreRequest *group);

/* Answers each request, or gives it a `retry_at` if it has met a lock. Each must come as
 * STORE_FAILED, and stays so if it is damaged or has been locked out for too long. False if the
 * connection fails. `server` is this server's id. */
bool group_answer(PgConnection *pg, const char *server, StoreRequest *group);
