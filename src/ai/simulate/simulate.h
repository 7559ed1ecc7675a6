/* Many games of bots, on many threads. The games are dealt out in numbered blocks and summed in
 * integers, so the tally follows from the simulation alone, whoever played which block. */
#pragma once

#include "ai/simulate/lanes/lanes.h"

enum {
    SIMULATE_MAX_THREADS = 256,
    LUCK_SCALE = 1 << 16, /* What one win is in the sums without luck. */
};

/* Beyond these a sum could overflow. */
#define SIMULATE_MAX_GAMES UINT64_C(1000000000000)
#define SIMULATE_MAX_GAMES_WITHOUT_LUCK UINT64_C(1000000000)

typedef struct {
    LanesJob job;
    const Network *network;
    const Oracle *oracle; /* Only `exact` asks it. */
    uint64_t games;
    bool without_luck; /* Also sum each seat's results less its luck. */
} Simulation;

typedef struct {
    LanesTally counts;
    int64_t without_luck[COLOUR_COUNT];
    uint64_t without_luck_squared[COLOUR_COUNT];
} Tally;

/* Told of the games played so far after each block, on one thread at a time. If it returns false,
 * the blocks that are under way are finished and no other is begun. The tally is then that of the
 * same simulation with fewer games. */
typedef struct {
    bool (*goes_on)(void *context, uint64_t games);
    void *context;
} SimulationWatcher;

/* It uses fewer threads if the system gives no more. `watcher` may be NULL. */
void simulate(const Simulation *simulation, int threads, const SimulationWatcher *watcher,
              Tally *tally);
