/* One roll ahead: what the network would play for each face of the die. */
#pragma once

#include "ai/neural/network.h"
#include "core/rules/moves.h"

typedef struct {
    Move move;
    Position after;
    Chances chances; /* After the move. */
} Prospect;

/* Best first for the seat to move. A roll with no move has one, the pass. */
typedef struct {
    Prospect moves[MAX_PIECES];
    int count;
} Prospects;

typedef struct {
    Prospects by_die[DIE_FACES + 1];
    Chances mean;    /* Over the six faces, each played best. */
    int evaluations; /* That it took. */
} Outlook;

void outlook_for_die(const Network *network, const Rules *rules, const Position *position, int die,
                     Prospects *prospects);

void outlook_of(const Network *network, const Rules *rules, const Position *position,
                Outlook *outlook);

/* Puts the best for `colour` first, and keeps the order of equals. */
void prospects_rank(Prospects *prospects, Colour colour);

static inline void chances_add(Chances *sum, const Chances *more, float weight) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        sum->of[colour] += weight * more->of[colour];
    }
}
