/* One roll ahead: what the network would play for each face of the die. */
#pragma once

#include "ai/neural/network.h"
#include "core/rules/moves.h"

typedef struct {
    Move move;
    Position after;
    Chances chances; /* After the move. */
} RatedMove;

/* Best first for the seat to move. A roll with no move has one, the pass. */
typedef struct {
    RatedMove moves[MAX_PIECES];
    int count;
} RankedMoves;

typedef struct {
    RankedMoves by_die[DIE_FACES + 1];
    Chances mean;    /* Over the six faces, each played best. */
    int evaluations; /* That it took. */
} Lookahead;

void lookahead_one_die(const Network *network, const Rules *rules, const Position *position,
                       int die, RankedMoves *ranked);

void lookahead_all_dice(const Network *network, const Rules *rules, const Position *position,
                        Lookahead *lookahead);

/* Puts the best for `colour` first, and keeps the order of equals. */
void ranked_moves_sort(RankedMoves *ranked, Colour colour);

static inline void chances_add(Chances *sum, const Chances *more, float weight) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        sum->of[colour] += weight * more->of[colour];
    }
}
