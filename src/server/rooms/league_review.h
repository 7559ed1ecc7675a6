/* Reviewing a room's finished games for its league. A server does one at a time, and only for a
 * league that someone looks at. */
#pragma once

#include "server/rooms/live_rooms.h"

/* Begins on the room's unreviewed games, unless the server is at another room's. Whatever is left
 * undone, for that or any other reason, is begun when it is next asked for. */
void league_review_begin(LiveRoom *live);
