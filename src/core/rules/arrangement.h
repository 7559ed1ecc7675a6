/* Pieces as someone has put them on a board. They are held in a Position, but may be none that a
 * game could be in: position_check says. */
#pragma once

#include "core/rules/position.h"

/* As notation_read_position, but without that check. */
bool arrangement_read(const char *text, const Rules *rules, Position *position, Problem *problem);

/* Whether it has pieces, and each is on a square that its board has. */
bool arrangement_fits_board(const Position *position);

/* After pieces were moved by hand, makes the rest agree with them: who has finished, who was sent
 * back, the tries and the turn. What still holds is kept. It must fit its board. */
void arrangement_settle(const Rules *rules, Position *position);
