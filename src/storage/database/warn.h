/* Telling the host that the database is in trouble. Private to this folder. */
#pragma once

/* One line on standard error. It is dropped if that is full, since all play waits for the caller.
 * `reason` may be NULL. */
void store_warn(const char *what, const char *reason);
