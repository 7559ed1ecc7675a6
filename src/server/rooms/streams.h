/* A room's event streams, and the presence that follows from them. */
#pragma once

#include "server/rooms/live_rooms.h"

/* Answers the call with a stream that follows on from `since`. A big screen is no spectator. */
void streams_subscribe(LiveRoom *live, const Call *call, uint64_t since, bool big_screen);

/* Whose token the call has. That counts as having been seen. */
Caller streams_identify_caller(LiveRoom *live, const Call *call);
void streams_mark_seen(LiveRoom *live, Caller caller);

/* Brings `live->presence` up to date, and sends it if it has changed. */
void streams_update_presence(LiveRoom *live, Millis now);

/* `detail` is a typist's id, and then " off" if they have finished. */
void streams_note_typing(LiveRoom *live, const char *detail);

/* Sends the room's change from `since`, and answers `call`, unless that is NULL. */
void streams_send_change(LiveRoom *live, uint64_t since, const Call *call);

/* Sends an event without an id. */
void streams_send_event(LiveRoom *live, const char *event, const JsonWriter *data);

/* Closes the streams, at the next sweep of the connections. */
void streams_close_all(LiveRoom *live);

void streams_sweep(LiveRoom *live, Millis now);
