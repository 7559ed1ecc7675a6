/* The characters that bots play as. A record says only bot:LEVEL, and the character follows from
 * that and the colour. So it is the same wherever the game is shown, it stays when another seat
 * changes hands, and no two seats of a game share one. */
#pragma once

#include "core/record/seat.h"
#include "core/rules/board.h"

/* A name in Latin script, for `tr`. NULL for a bot that is not one of ours. */
const char *character_of_bot(const char *bot, Colour colour);

/* The same; NULL also for a person, and for an empty seat. */
const char *character_of_seat(const Seat *seat, Colour colour);

/* The bots that have characters, from 0; NULL past the last. */
const char *character_bot_at(size_t index);
