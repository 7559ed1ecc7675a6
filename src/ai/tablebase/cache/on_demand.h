/* Small tables, made on demand. Private to this folder. */
#pragma once

#include "ai/tablebase/file.h"

#include <sys/stat.h>

/* Whether something is at `path`, with its `status`. An empty file does not count: it only holds
 * the name for a copy of the program that is about to write the table, or that was killed then. */
bool making_finds_stored(const char *path, struct stat *status);

/* Solves a table in memory, for the caller to close. */
bool making_solve(TableFile *file, const TableKind *kind);

/* Puts a copy at `path` in the cache folder, whole or not at all, unless something is there. */
void making_keep(const TableFile *file, const char *path);
