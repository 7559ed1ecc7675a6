/* A small seeded generator (SplitMix64) for bots and tests. Never for a game's dice. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* 0..bound-1. For small bounds the remainder's bias is below 2^-56. */
static inline int rng_below(Rng *rng, int bound) {
    return (int)(rng_next(rng) % (uint64_t)bound);
}

static inline bool rng_chance(Rng *rng, int percent) {
    return rng_below(rng, 100) < percent;
}
