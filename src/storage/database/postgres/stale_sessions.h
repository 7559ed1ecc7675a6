/* Ending the sessions that servers have left behind. A connection that stalls outlives its use: it
 * can keep rooms locked, and what was sent on it can arrive after what was sent on the next. */
#pragma once

#include "storage/database/postgres/connection.h"

/* Ends this server's earlier session, and any server's that is stuck in a transaction. Once it has
 * succeeded, nothing that `server` sent before can take effect. */
bool stale_sessions_end(PgConnection *pg, const char *server);

/* Ends only the stuck ones, on a pipeline that is idle. */
bool stale_sessions_end_stuck(PgConnection *pg);
