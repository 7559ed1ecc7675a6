#pragma once

#include "terminal/remote/client.h"
#include "terminal/screen/screen.h"

/* A room's lobby, until its game starts or the player quits. */
void lobby_run(Screen *screen, Client *client);
