#pragma once

#include "terminal/remote/client.h"
#include "terminal/screen/screen.h"

/* A room's lobby, until its game starts or the player quits. `person` is the name to offer for a
 * seat; NULL for someone who only watches. */
void lobby_run(Screen *screen, Client *client, const Seat *person);
