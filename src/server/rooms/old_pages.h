/* A page from before the board for six and teams would draw such a game wrongly, and may still be
 * open. It gives up, with a message, only on hearing that the room is not found. */
#pragma once

#include "server/rooms/live_rooms.h"

/* A browser that does not say `Covece-Games: all`. Scripts need not say it. */
bool old_page_sent(const Call *call);

bool old_page_can_show(const Room *room);

/* Refuses an old page that asks for the log of a room that it cannot show, and says if it did. */
bool old_page_refuse(const LiveRoom *live, const Call *call);
