/* A guest too many for the usual board turns it over, and it turns back when they have gone. */
#pragma once

#include "play/room/room.h"

/* Makes `colour` a person's seat in the lobby. A refusal changes nothing. */
bool board_size_add_seat(Room *room, Colour colour, Problem *problem);

/* Before the host's `chosen` replaces the set-up: what they choose themselves is not undone. */
void board_size_configure(Room *room, const Setup *chosen);

/* In the lobby, after any change of seats. */
void board_size_turn_back(Room *room);
