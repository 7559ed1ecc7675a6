/* The commands about a room's seats and people, in its lobby and during its games. */
#pragma once

#include "terminal/plain/console.h"

/* Does `line` if it is one of them. */
bool plain_seat_command(Console *console, const char *line);

void plain_seat_help(const Console *console);

/* Reads `name` for the seat, questions it if it is there already, and makes the change. */
void plain_seat_named(Console *console, SeatChange change, Colour colour, const char *name);

/* remote_alert, and what to type about it. */
Text plain_alert(const Console *console);

void plain_announce_notices(const Console *console);
