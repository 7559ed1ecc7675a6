/* What past games add up to for each name. */
#pragma once

#include "storage/history/edits.h"
#include "storage/history/past_game.h"

typedef struct {
    Contestant who; /* Spelt as in the newest game. */
    size_t games;   /* Without practice. */
    size_t wins;
} NameTotals;

/* Fills in who played each seat of `game`. */
void totals_name_seats(PastGame *game, const Edits *edits);

/* The colour that `who` played in `game`, or COLOUR_NONE. */
Colour totals_colour_of(const PastGame *game, const Contestant *who);

/* People before bots, and then by wins, for the caller to free. NULL when memory runs out. */
NameTotals *totals_count(const PastGame *games, size_t game_count, size_t *count);
