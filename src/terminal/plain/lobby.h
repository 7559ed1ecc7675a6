#pragma once

#include "terminal/plain/console.h"

/* The lobby of the console's room. True once its game starts; false if the player leaves. */
bool plain_lobby(Console *console);

/* Says who has each seat, and who watches. */
void plain_lobby_roster(const Console *console);
