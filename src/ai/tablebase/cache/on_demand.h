/* Small tablebases, made on demand. Private to this folder. */
#pragma once

#include "ai/tablebase/file.h"

#include <sys/stat.h>

/* Whether something is at `path`, with its `status`. An empty file does not count: it only holds
 * the name for a copy of the program that is about to write the tablebase, or that was killed then.
 */
bool on_demand_finds_stored(const char *path, struct stat *status);

/* Solves a tablebase in memory, for the caller to close. */
bool on_demand_solve(Tablebase *file, const TablebaseKind *kind);

/* Puts a copy at `path` in the cache folder, whole or not at all, unless something is there. */
void on_demand_keep(const Tablebase *file, const char *path);
