/* Games of the network against itself, as samples for it. */
#pragma once

#include "ai/train/recipe.h"

/* A position, and a better guess at its chances than the network had. */
typedef struct {
    Rules rules;
    Position position;
    Chances target;
} Sample;

/* Plays one game, whose seats, rules and dice all follow from `seed`. Returns its samples' count.
 */
int selfplay_game(const Network *network, uint64_t seed, Sample samples[MAX_SAMPLES_A_GAME]);
