/* The value network: each seat's winning chance, before the roll, if all play well.
 *
 * It gives the same bits on every processor, so that seeded games do: the first layer adds
 * integers, and the others add floats in one fixed order, with no fused multiply. */
#pragma once

#include "ai/neural/features.h"

#include <stdalign.h>

enum {
    NETWORK_VERSION = 1,
    FIRST_LAYER = 192,
    SECOND_LAYER = 64,
    FIRST_LAYER_SCALE = 1024, /* What 1.0 is in its integers. */
    NETWORK_ALIGNMENT = 64,
};

#define NETWORK_MAGIC "covece network"

/* A weights file is exactly this, little-endian. */
typedef struct {
    char magic[16];
    uint32_t version;
    uint32_t checksum; /* FNV-1a of all that follows it. */
    uint64_t games;    /* Of self-play, and their seed. */
    uint64_t seed;
    alignas(NETWORK_ALIGNMENT) int16_t first[FEATURE_COUNT][FIRST_LAYER];
    float second[FIRST_LAYER][SECOND_LAYER];
    float second_bias[SECOND_LAYER];
    float output[SECOND_LAYER][USUAL_COLOURS];
} Network;

/* By colour. They add up to 1, or in teams to 2, since each partner has the team's chance. */
typedef struct {
    float of[COLOUR_COUNT];
} Chances;

static inline Chances chances_certain(ColourSet winners) {
    Chances chances;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        chances.of[colour] = colour_in(winners, colour) ? 1 : 0;
    }
    return chances;
}

/* Whether the network knows this game. Where it does not, its bots play as `medium`, no winning
 * chances are shown, and network_chances gives rough_chances for hints and reviews. */
static inline bool network_covers(const Rules *rules) {
    return rules_are_usual_game(rules);
}

/* A guess from how far each seat or team has come. The game must not be over. */
Chances rough_chances(const Position *position);

/* The weights that are built into the program. */
const Network *network_built_in(void);

/* Refuses bytes that are not a whole, undamaged weights file of this version. */
bool network_check(const void *bytes, size_t size, Problem *problem);

uint32_t network_checksum(const Network *network);

/* The chance of each seat that still plays to be the next to finish: until someone has, that is to
 * win. The game must not be over. */
Chances network_chances(const Network *network, const Rules *rules, const Position *position);

/* The same for `after`, which follows `before` by one roll, and may be finished by it. */
Chances network_chances_after(const Network *network, const Rules *rules, const Position *before,
                              const Position *after);

/* Chances from the output layer. Those not in `seats` get none. */
Chances network_softmax(const float scores[USUAL_COLOURS], ColourSet seats);
