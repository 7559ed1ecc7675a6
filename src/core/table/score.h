/* The score across rematches. A record's `score:` header holds the wins before its own game. */
#pragma once

#include "core/table/table.h"

typedef struct {
    unsigned wins[COLOUR_COUNT];
} Score;

/* With this game, once it has a winner. */
Score score_of(const Table *table);

/* Writes `score` into a new game's record. False when memory runs out. */
bool score_carry(Table *table, const Score *score);
