/* Looking through the coming rolls: the mean over the dice, and at each die the move that is best
 * for whoever makes it. Only the network's favourites are followed further. */
#pragma once

#include "ai/neural/lookahead.h"

enum {
    /* Evaluations for one move of the expert. It is a count and not a time, so that the move is
     * the same on every machine. */
    SEARCH_BUDGET = 60000,
};

/* The network for six and teams takes about four times as long over a position. */
static inline long search_budget(const Rules *rules) {
    return network_kind_for(rules) == NETWORK_USUAL ? SEARCH_BUDGET : SEARCH_BUDGET / 4;
}

/* The chances before the roll, `depth` rolls deep; each roll costs about six times more. */
Chances search_chances(const Network *network, const Rules *rules, const Position *position,
                       int depth);

/* Ranks all the moves of `die`, looking `depth` further rolls past each. */
void search_rank(const Network *network, const Rules *rules, const Position *position, int die,
                 int depth, RankedMoves *ranked);

/* Looks ever deeper at the moves that are still close, within `budget` evaluations. */
Move search_best(const Network *network, const Rules *rules, const Position *position, int die,
                 long budget);

/* The same, taking what it spends from `*left`. It overdraws by one lookahead at most. */
Move search_spend(const Network *network, const Rules *rules, const Position *position, int die,
                  long *left);
