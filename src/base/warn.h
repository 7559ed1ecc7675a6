/* Telling a server's host of trouble. */
#pragma once

/* One line on standard error. It is dropped if that is full, since all play waits for the caller.
 * `reason` may be NULL. */
void warn_host(const char *what, const char *reason);
