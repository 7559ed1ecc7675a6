/* The games of a room: the latest is in memory, and the earlier ones are in the store. */
#pragma once

#include "server/rooms/live_rooms.h"
#include "server/rooms/store_query.h"

/* Reads `?game=N`, or takes the latest. Refuses the call if the room has no such game. */
bool game_records_choose(const LiveRoom *live, const Call *call, unsigned *game);

/* Calls `done` now or later, unless the store fails. Its `record` is NULL if it cannot be had. */
void game_records_fetch(const LiveRoom *live, const Call *call, unsigned game,
                        StoreQueryDone *done);
