/* The tables in PostgreSQL, and their version. */
#pragma once

#include "storage/database/postgres/connection.h"

/* The key of advisory locks: "cove". */
#define SCHEMA_LOCK "1668249189"

/* Opens the connection, and makes or upgrades the tables. On failure the connection is
 * closed. */
bool schema_open(PgConnection *pg, Problem *problem);

/* In seconds since 1970, by the database's machine. */
#define PG_NOW "floor(date_part('epoch', now()))::bigint"

/* The store's own clock, by which rooms age. */
#define PG_CLOCK "(SELECT max(seconds) FROM covece_clock)"
