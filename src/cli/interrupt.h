/* Ctrl-C as a request to stop, for long work that has something to print or keep first. */
#pragma once

#include <stdbool.h>

/* From now on SIGINT and SIGTERM are only noted. */
void interrupt_watch(void);

/* SIGHUP and SIGQUIT too, for work that has children to end. One that is ignored, as under nohup,
 * stays so. */
void interrupt_watch_all(void);

/* Any thread may ask. */
bool interrupt_came(void);
