/* The simulator's tuned path: many games of `random` and `greedy` at once. */
#pragma once

#include "ai/bots/bots.h"
#include "ai/neural/vectors.h"

enum {
    /* Games at once: as many for every width of vector, so that all play the same games. */
    LANE_COUNT = 256,
    /* A block is played fastest when it has this many games, or more. */
    LANES_BLOCK_GAMES = 1 << 16,
    /* Games are counted by their rolls. The last count takes all the longer games too. */
    LANES_LENGTHS = 4096,
};

typedef struct {
    Rules rules;
    Position start;         /* Of every game. Valid, and not over. */
    Bot bots[COLOUR_COUNT]; /* Of the seats of `start`. */
    bool rotates;           /* The first roll goes round the seats, a game each, from start.turn. */
    uint64_t seed;
} LanesJob;

typedef struct {
    uint64_t games;
    uint64_t rolls;
    uint64_t wins[COLOUR_COUNT];
    uint64_t first_wins; /* By the seat that rolled first. */
    uint64_t lengths[LANES_LENGTHS];
} LanesTally;

typedef struct {
    ColourSet winners;
    Colour first; /* To roll. */
    uint32_t rolls;
} LanesResult;

bool lanes_can_play(const LanesJob *job);

/* Plays `games` whole games as block number `block` of a job that lanes_can_play, and adds them to
 * `tally`. The result is the same for any `vectors`, which the processor must have. Any thread may
 * call this. */
void lanes_play_block(Vectors vectors, const LanesJob *job, uint64_t block, uint32_t games,
                      LanesTally *tally);

/* A block of at most LANE_COUNT games, with the result of each. No lane takes a second game, which
 * is slower, but gives each game the same dice whatever the rules. */
void lanes_play_batch(Vectors vectors, const LanesJob *job, uint64_t block, uint32_t games,
                      LanesResult results[LANE_COUNT]);
