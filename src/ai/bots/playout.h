/* A whole game of bots, with seeded dice and no record. */
#pragma once

#include "ai/bots/bots.h"
#include "ai/bots/rng.h"

typedef struct {
    Position end;
    int rolls;
} Playout;

Playout playout(const Bot bots[COLOUR_COUNT], const Rules *rules, const Position *start, Rng *rng);
