/* Choosing the players and the rules. */
#pragma once

#include "terminal/screen/screen.h"

/* Lets the player change `setup`. True to start the game with it. */
bool setup_run(Screen *screen, Setup *setup);

/* The page of house rules. */
void setup_house_rules(Screen *screen, Rules *rules);

/* Draws the board that `setup` begins on, and returns the panel beside it. */
Rect setup_draw_board(Screen *screen, const Setup *setup, Colour active);

/* The page of the seats' handicaps. */
void setup_handicaps(Screen *screen, Setup *setup);
