/* Sums over games, in integers, so that the order of adding does not matter. */
#pragma once

#include "ai/simulate/lanes/lanes.h"

enum {
    LUCK_SCALE = 1 << 16 /* What one win is in the sums without luck. */
};

typedef struct {
    LanesResult counted;
    int64_t without_luck[COLOUR_COUNT];
} GameResult;

typedef struct {
    LanesTally counts;
    int64_t without_luck[COLOUR_COUNT];
    uint64_t without_luck_squared[COLOUR_COUNT];
} Tally;

/* Of each game's difference between two sets of rules. For a win, the square is 1 in the games
 * that were won under only one of them. */
typedef struct {
    uint64_t wins[COLOUR_COUNT];
    uint64_t first_wins;
    uint64_t rolls;
    uint64_t without_luck[COLOUR_COUNT];
} SquaredChanges;

/* The same games, before and after a change of rules. */
typedef struct {
    Tally before;
    Tally after;
    SquaredChanges squares;
} PairedTally;

void tally_count(Tally *tally, const GameResult *game);
void tally_count_pair(PairedTally *tally, const GameResult *before, const GameResult *after);
void tally_add(PairedTally *sum, const PairedTally *more);
