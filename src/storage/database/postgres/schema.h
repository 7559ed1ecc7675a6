/* The tables in PostgreSQL, and their version. */
#pragma once

#include "storage/database/postgres/connection.h"

/* The key of advisory locks: "cove". */
#define SCHEMA_LOCK "1668249189"

/* Opens the connection, and makes or upgrades the tables. On failure the connection is
 * closed. */
bool schema_open(PgConnection *pg, Problem *problem);
