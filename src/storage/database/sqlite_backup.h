/* A copy of a SQLite store, which a server may be using meanwhile. */
#pragma once

#include "base/problem.h"

/* `copy` must be a new name. It gets a whole database that only its owner can read, or nothing. */
bool sqlite_backup(const char *path, const char *copy, Problem *problem);
