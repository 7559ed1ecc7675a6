/* The game in sentences that make sense without a board to look at. */
#pragma once

#include "core/table/table.h"
#include "present/text/text.h"

/* "Ana (red)", or "Zeka (easy), blue". */
Text describe_player(Language language, const Seat seats[COLOUR_COUNT], Colour colour);

/* Everyone who has a seat, clockwise. */
Text describe_players(Language language, const Seat seats[COLOUR_COUNT]);

Text describe_rules(Language language, const Rules *rules);

/* "Blue rolls 4." It names the colour, since two bots may have one name. */
Text describe_die(Language language, Colour colour, int die);

/* What played roll `index` did, and with which piece. */
Text describe_outcome(Language language, const Table *table, size_t index);

/* The die and the outcome together. */
Text describe_roll(Language language, const Table *table, size_t index);

/* A legal move: where the piece stands, where it would land, and whom it would capture.
 * Without `seats`, a victim has only its colour. */
Text describe_choice(Language language, const Seat seats[COLOUR_COUNT], const Position *position,
                     Move move);

/* Where the pieces of one seat are. */
Text describe_pieces(Language language, const Position *position, Colour colour);

/* The opponents within one roll of a piece on the track, either way; empty if there are none. */
Text describe_neighbours(Language language, const Position *position, Colour colour, Step step);

/* A problem as a sentence; `file` may be NULL. */
Text describe_problem(Language language, const char *file, const Problem *problem);
