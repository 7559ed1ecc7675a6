/* How the board and the pieces follow the number of players, so that nobody has to set them. */
#pragma once

#include "core/table/setup.h"

/* The most pieces with which a game of so many seats is about as long as the usual one. */
int seating_pieces(int seats);

/* After a seat was added: turns to the board that the seats need, with no more pieces than suit
 * them there. Returns the colours that teams now lack, which the caller is to seat. */
ColourSet seating_grow(Setup *setup);

/* After some of the seats `before` were closed: the board turns back if the rest no longer need it,
 * and pieces that suited the many give way to those that suit the few. A given position stays. */
void seating_close(Setup *setup, ColourSet before);

/* Turns to the usual board, without the seats that it lacks, and with `pieces`. False, with nothing
 * changed, if that leaves no game. */
bool seating_shrink(Setup *setup, int pieces);
