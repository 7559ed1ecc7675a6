/* Getting from the terminal to the page: serving it, showing its address, and opening it. */
#pragma once

#include "cli/parse/arguments.h"
#include "terminal/common/player.h"

/* Serves until interrupted, as the flags say. Returns the exit status. */
int browser_serve(const Arguments *arguments, const Player *player);

/* The same, and opens the page. If covece already serves on that port, it only opens it. */
int browser_play(const Arguments *arguments, const Player *player);
