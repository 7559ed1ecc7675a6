/* What each kind of network practises, and how. Any change here makes other weights. */
#pragma once

#include "ai/bots/rng.h"
#include "ai/neural/network.h"

enum {
    MAX_GAMES_A_ROUND = 256,
    MAX_SAMPLES_A_GAME = 2048,
};

typedef struct {
    Position (*pick_game)(Rng *rng, Rules *rules);
    int longest_game; /* In rolls. A longer one is cut off there. */
    int games_a_round;
    int warming_games; /* Over which the rate rises, before it falls. */
    float lambda;
} Recipe;

extern const Recipe RECIPES[NETWORK_KINDS];
