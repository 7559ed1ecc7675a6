/* The tables in PostgreSQL, and their version. */
#pragma once

#include "storage/database/postgres/link.h"

/* The key of advisory locks: "cove". */
#define SCHEMA_LOCK "1668249189"

/* Opens the link, and makes the tables if there are none. On failure the link is closed. */
bool schema_open(Link *link, Problem *problem);
