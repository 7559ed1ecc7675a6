/* The value network: each seat's winning chance, before the roll, if all play well.
 *
 * It gives the same bits on every processor, so that seeded games do: the first layer adds
 * integers, and the others add floats in one fixed order, with no fused multiply. */
#pragma once

#include "ai/neural/features.h"

#include <stdalign.h>

/* Two networks of one shape, with different inputs. */
typedef enum {
    NETWORK_USUAL,         /* For the usual board without teams. */
    NETWORK_SIX_AND_TEAMS, /* For every other game. */
    NETWORK_KINDS,
} NetworkKind;

enum {
    NETWORK_VERSION = 1, /* A file's version is this plus its kind. */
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

static inline NetworkKind network_kind_for(const Rules *rules) {
    return rules_are_usual_game(rules) ? NETWORK_USUAL : NETWORK_SIX_AND_TEAMS;
}

static inline NetworkKind network_kind(const Network *network) {
    return (NetworkKind)(network->version - NETWORK_VERSION);
}

/* As in data/, and among the page's files. */
static inline const char *network_file_name(NetworkKind kind) {
    return kind == NETWORK_USUAL ? "weights.bin" : "six-and-teams.bin";
}

/* The weights that are built into the program. */
const Network *network_built_in_of(NetworkKind kind);

/* Wherever a network is taken, it judges the games of its kind, and leaves any other to the one
 * that is built in for that. So this one does for every game. */
static inline const Network *network_built_in(void) {
    return network_built_in_of(NETWORK_USUAL);
}

/* Refuses bytes that are not a whole, undamaged weights file of a known version. */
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

/* Chances from a score for each colour that still plays. A team's score is the sum of its two. */
Chances network_colour_softmax(const float scores[COLOUR_COUNT], const Position *position);
