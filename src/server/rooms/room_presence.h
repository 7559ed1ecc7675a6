/* Who is here, away or gone, by what this server and the others have seen. */
#pragma once

#include "server/rooms/live_rooms.h"

RoomPresence room_presence_find(const LiveRoom *live, Millis now);
bool room_presence_equal(const RoomPresence *a, const RoomPresence *b);

/* Writes `live->presence`. `key` is as for writer_begin_object. */
void room_presence_put(JsonWriter *json, const char *key, const LiveRoom *live);

/* `detail` is as for streams_note_typing. */
void room_presence_note_typist(LiveRoom *live, const char *detail);
