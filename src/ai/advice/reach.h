/* What one roll could capture, under the rules in force and whoever's turn it is. Each count is of
 * the die's faces, 0..6. The game must not be over. */
#pragma once

#include "core/rules/moves.h"

/* The faces with which some opponent could capture `colour`'s piece on `step`. */
int reach_danger(const Rules *rules, const Position *position, Colour colour, Step step);

/* The faces with which that piece could capture. */
int reach_threat(const Rules *rules, const Position *position, Colour colour, Step step);
