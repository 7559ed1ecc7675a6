/* Changes to a set-up that others follow from, for both front ends. */
#pragma once

#include "core/table/setup.h"

/* After the seats, which were `before`, have been changed: turns the board to fit them, and seats
 * bots as the partners of new ones. `*usual_pieces` keeps the pieces for turning back. */
void setup_follow_seats(Setup *setup, ColourSet before, int *usual_pieces);

/* Seats bots where two whole teams are lacking. */
void setup_switch_teams(Setup *setup, bool on);

/* `rules` without house rules, on the same board and with the same teams. */
Rules setup_traditional(const Rules *rules);
