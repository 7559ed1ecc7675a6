/* When a room's pushes are claimed and sent, and its ended subscriptions dropped. */
#pragma once

#include "server/rooms/live_rooms.h"

/* The seat has nudged whoever the room waits for. */
void room_pushes_nudge(LiveRoom *live, Colour seat);

/* Brings the room into memory, where the sweep finds what is due in it. */
void room_pushes_load(Server *server, const RoomId *id);

/* To be called about once a second. */
void room_pushes_sweep(Server *server, Millis now);
