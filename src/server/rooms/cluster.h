/* What passes between the servers that share a store. With a store of one's own, it does nothing.
 *
 * The store is the truth, of presence too. A note only hastens the next look at it, so one that is
 * lost costs seconds. Only a reaction is carried by its note alone. */
#pragma once

#include "server/rooms/live_rooms.h"

/* Begins to hear the others. */
void peers_open(Server *server);

/* Once it is stored. */
void peers_tell_change(const LiveRoom *live);

void peers_tell_reaction(const LiveRoom *live, const Json *reaction);

/* Stores who is at this server, if that is news. */
void peers_share(LiveRoom *live, Millis now);

/* Who is at the others, from the answer to a STORE_LOAD. */
Attendance peers_attendance(const StoreRequest *loaded, Millis now);

/* Whether the store still has, or may have, someone as being in the room at this server. */
bool peers_hold(const LiveRoom *live);

/* Shows that this server is alive. To be called about once a second. */
void peers_sweep(Server *server);
