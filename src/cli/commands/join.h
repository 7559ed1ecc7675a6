/* What join and invite share. */
#pragma once

#include "cli/commands.h"
#include "terminal/remote/client.h"

/* The first person of the last game at this device. */
Seat join_usual_person(const Player *player);

/* Plays in the room, closes `client`, and returns the exit status. */
int join_take_part(const Arguments *arguments, Player *player, Client *client);
