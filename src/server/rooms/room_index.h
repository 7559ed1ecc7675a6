/* The rooms that are in memory, by their ids. */
#pragma once

#include "server/rooms/live_rooms.h"

LiveRoom *room_index_find(Server *server, const RoomId *id);

/* One that is yet to be loaded. NULL if there are too many. */
LiveRoom *room_index_add(Server *server, const RoomId *id);

/* It frees the room. */
void room_index_remove(LiveRoom *live);

/* To the system, once most of the rooms have gone. */
void room_index_give_memory_back(LiveRooms *rooms);
