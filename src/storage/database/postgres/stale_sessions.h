/* Ending the sessions that servers have left behind. A connection that stalls outlives its use: it
 * can keep rooms locked, and what was sent on it can arrive after what was sent on the next. */
#pragma once

#include "storage/database/postgres/link.h"

/* Ends this server's earlier session, and any server's that is stuck in a transaction. Once it has
 * succeeded, nothing that `server` sent before can take effect. */
bool fence_raise(Link *link, const char *server);
