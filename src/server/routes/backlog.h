/* A fair share of the event loop. The calls of an address that has lately had more than its share
 * wait here, and go on one at a time, with everybody else's requests served in between. Each is a
 * connection's one request, so the limits on those bound it. */
#pragma once

#include "server/routes/call.h"

typedef void CallStep(const Call *call, const void *how);

/* NULL when memory runs out. */
Backlog *backlog_open(struct event_base *base);

/* Refuses the calls that still wait. Takes NULL too. */
void backlog_close(Backlog *backlog);

/* Takes the step now or later, and counts its time against the call's address. If the server stops
 * first, the call is refused instead. */
void backlog_run(const Call *call, CallStep *step, const void *how);
