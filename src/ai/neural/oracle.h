/* Exact winning chances, where a tablebase has them. Bots, hints and reviews ask an oracle before
 * they ask the network. Wherever one is taken it may be NULL, and then knows nothing. */
#pragma once

#include "ai/neural/lookahead.h"

/* Any thread may call these. The game is between two seats opposite, and is not over. */
typedef struct {
    void *context;
    /* The chance of the seat to roll. A position's first use may take a while. */
    bool (*look_up)(void *context, const Rules *rules, const Position *position, double *chance);
    /* Whether there is a tablebase to look in, or how to get one. It returns promptly. */
    bool (*has_tablebase)(void *context, const Rules *rules, const Position *position,
                          Problem *problem);
} Oracle;

/* The chances before the roll, in a game that is not over. False if they are not known. */
bool oracle_chances(const Oracle *oracle, const Rules *rules, const Position *position,
                    Chances *chances);

/* The moves of `die`, best first. False, with nothing of use in `ranked`, if not known. */
bool oracle_rank(const Oracle *oracle, const Rules *rules, const Position *position, int die,
                 RankedMoves *ranked);

/* Whether a tablebase covers the rest of the game. It reads no values, so an event loop may ask. */
bool oracle_covers(const Oracle *oracle, const Rules *rules, const Position *position,
                   Problem *problem);

/* The program's own oracle, for the front ends to pass on: NULL, unless it was set before any
 * thread began. */
const Oracle *oracle_at_hand(void);
void oracle_set_at_hand(const Oracle *oracle);
