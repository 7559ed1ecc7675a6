/* Keeping a Table in step with a room. Every roll goes through the rules here too. */
#pragma once

#include "terminal/remote/snapshot.h"

/* Plays what is new in a view's `log`. False if that does not lead to `snapshot`; the table has
 * then only gone forward, by legal rolls. */
bool table_sync_follow(Table *table, const Snapshot *snapshot, const json_t *log);

/* Opens `table` from a record that may have run ahead of `snapshot`. False, with nothing to free,
 * if the two disagree. */
bool table_sync_open(Table *table, const Snapshot *snapshot, const char *bytes, size_t size);
