/* Many games of bots, on many threads. The games are dealt out in numbered blocks and summed in
 * integers, so the tally follows from the simulation alone, whoever played which block. */
#pragma once

#include "ai/simulate/chooser.h"
#include "ai/simulate/tally.h"
#include "core/record/record.h"

enum {
    SIMULATE_MAX_THREADS = 256
};

/* Beyond these a sum could overflow. */
#define SIMULATE_MAX_GAMES UINT64_C(1000000000000)
#define SIMULATE_MAX_GAMES_WITHOUT_LUCK UINT64_C(1000000000)

/* Given each finished game, from any thread, as a record without its seats; NULL if it was too long
 * for one. Games are numbered from 0. If it returns false, the simulation stops. */
typedef struct {
    bool (*keep)(void *context, const LanesJob *job, uint64_t number, const Record *record);
    void *context;
} RecordKeeper;

typedef struct {
    LanesJob job;
    const Network *network;
    const Oracle *oracle; /* Only `exact` asks it. */
    uint64_t games;
    bool without_luck; /* Also sum each seat's results less its luck. */
    /* One for each thread, or NULL. In their seats the job's bots only value the rolls. */
    const Chooser *choosers;
    const RecordKeeper *keeper; /* Or NULL. */
} Simulation;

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

/* Plays each game again as `after`, a job with the same seats and seed but other rules. */
void simulate_pairs(const Simulation *simulation, const LanesJob *after, int threads,
                    const SimulationWatcher *watcher, PairedTally *tally);
