/* A room's streams, and who is there. */
#pragma once

#include "server/rooms/live_rooms.h"

/* Answers the call with a stream that follows on from `since`. */
void audience_join(LiveRoom *live, const Call *call, uint64_t since);

/* Whose token the call has. That counts as having been seen. */
Caller audience_greet(LiveRoom *live, const Call *call);
void audience_note(LiveRoom *live, Caller caller);

/* Brings `live->presence` up to date, and sends it if it has changed. */
void audience_update(LiveRoom *live, Millis now);

/* Sends the room's change from `since`, and answers `call` with the same, unless that is NULL. */
void audience_show(LiveRoom *live, uint64_t since, const Call *call);

/* Sends an event without an id. */
void audience_tell(LiveRoom *live, const char *event, const Json *data);

/* Closes the streams, at the next sweep of the connections. */
void audience_dismiss(LiveRoom *live);

void audience_sweep(LiveRoom *live, Millis now);
