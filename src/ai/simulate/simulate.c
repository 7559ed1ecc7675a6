#include "ai/simulate/simulate.h"

#include "ai/simulate/plain_game.h"

#include <pthread.h>

enum {
    /* Two, three and four seats all have the first roll equally often in so many games. */
    FULL_ROUND = 12,
    LANES_GAMES = (LANES_BLOCK_GAMES + FULL_ROUND - 1) / FULL_ROUND * FULL_ROUND,
    PAIRED_BATCH_GAMES = LANE_COUNT / FULL_ROUND * FULL_ROUND,
    PAIRED_LANES_GAMES = 64 * PAIRED_BATCH_GAMES,
    PLAIN_GAMES = 64,
};

typedef struct {
    const Simulation *simulation;
    const LanesJob *after; /* Without it, only the tally's `before` is used. */
    const SimulationWatcher *watcher;
    bool in_lanes;
    uint32_t block_games;

    pthread_mutex_t lock; /* For what follows. */
    int threads_begun;
    uint64_t dealt; /* Games. */
    bool stopped;
    PairedTally *tally;
} SharedWork;

typedef struct {
    uint64_t first;
    uint32_t count;
} GameRange;

static bool has_expert(const LanesJob *job) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(job->start.seats, colour) && job->bots[colour] == BOT_EXPERT) {
            return true;
        }
    }
    return false;
}

static bool fits_lanes(const Simulation *simulation, const LanesJob *after) {
    bool needs_each_roll =
        simulation->without_luck || simulation->choosers != NULL || simulation->keeper != NULL;
    return !needs_each_roll && lanes_can_play(&simulation->job) &&
           (after == NULL || lanes_can_play(after));
}

/* A block should take well under a second, to stop promptly and to keep all threads busy. */
static uint32_t block_games(const Simulation *simulation, const LanesJob *after) {
    if (fits_lanes(simulation, after)) {
        return after == NULL ? LANES_GAMES : PAIRED_LANES_GAMES;
    }
    return has_expert(&simulation->job) || simulation->choosers != NULL ? 1 : PLAIN_GAMES;
}

static void play_pairs_in_lanes(const SharedWork *work, GameRange games, PairedTally *tally) {
    for (uint32_t done = 0; done < games.count; done += PAIRED_BATCH_GAMES) {
        uint32_t left = games.count - done;
        uint32_t count = left < PAIRED_BATCH_GAMES ? left : PAIRED_BATCH_GAMES;
        uint64_t batch = (games.first + done) / PAIRED_BATCH_GAMES;
        LanesResult before[LANE_COUNT];
        LanesResult after[LANE_COUNT];
        lanes_play_batch(vectors_widest(), &work->simulation->job, batch, count, before);
        lanes_play_batch(vectors_widest(), work->after, batch, count, after);
        for (uint32_t game = 0; game < count; game++) {
            tally_count_pair(tally, &(GameResult){.counted = before[game]},
                             &(GameResult){.counted = after[game]});
        }
    }
}

static bool play_plain(const SharedWork *work, const Chooser *chooser, uint64_t number,
                       PairedTally *tally) {
    const Simulation *simulation = work->simulation;
    GameResult before;
    if (!plain_game_play(simulation, &simulation->job, chooser, number, &before)) {
        return false;
    }
    if (work->after == NULL) {
        tally_count(&tally->before, &before);
        return true;
    }
    GameResult after;
    if (!plain_game_play(simulation, work->after, chooser, number, &after)) {
        return false;
    }
    tally_count_pair(tally, &before, &after);
    return true;
}

/* False if a game was abandoned. Those before it are in the tally. */
static bool play_block(const SharedWork *work, const Chooser *chooser, GameRange games,
                       PairedTally *tally) {
    if (!work->in_lanes) {
        for (uint32_t game = 0; game < games.count; game++) {
            if (!play_plain(work, chooser, games.first + game, tally)) {
                return false;
            }
        }
    } else if (work->after != NULL) {
        play_pairs_in_lanes(work, games, tally);
    } else {
        lanes_play_block(vectors_widest(), &work->simulation->job, games.first / work->block_games,
                         games.count, &tally->before.counts);
    }
    return true;
}

static GameRange deal_block(SharedWork *work) {
    uint64_t left = work->simulation->games - work->dealt;
    GameRange games = {work->dealt, left < work->block_games ? (uint32_t)left : work->block_games};
    work->dealt += games.count;
    return games;
}

static void *play_blocks(void *context) {
    SharedWork *work = context;
    const SimulationWatcher *watcher = work->watcher;
    const Chooser *choosers = work->simulation->choosers;
    pthread_mutex_lock(&work->lock);
    const Chooser *chooser = choosers != NULL ? &choosers[work->threads_begun] : NULL;
    work->threads_begun++;
    while (!work->stopped && work->dealt < work->simulation->games) {
        GameRange games = deal_block(work);
        pthread_mutex_unlock(&work->lock);

        PairedTally block = {0};
        bool whole = play_block(work, chooser, games, &block);

        pthread_mutex_lock(&work->lock);
        tally_add(work->tally, &block);
        uint64_t played = work->tally->before.counts.games;
        if (!whole || (watcher != NULL && !watcher->goes_on(watcher->context, played))) {
            work->stopped = true;
        }
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

void simulate_pairs(const Simulation *simulation, const LanesJob *after, int threads,
                    const SimulationWatcher *watcher, PairedTally *tally) {
    SharedWork work = {
        .simulation = simulation,
        .after = after,
        .watcher = watcher,
        .in_lanes = fits_lanes(simulation, after),
        .block_games = block_games(simulation, after),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .tally = tally,
    };
    *tally = (PairedTally){0};

    pthread_t helpers[SIMULATE_MAX_THREADS - 1];
    int count = 0;
    while (count < threads - 1 && count < SIMULATE_MAX_THREADS - 1 &&
           pthread_create(&helpers[count], NULL, play_blocks, &work) == 0) {
        count++;
    }
    play_blocks(&work);
    for (int i = 0; i < count; i++) {
        pthread_join(helpers[i], NULL);
    }
    pthread_mutex_destroy(&work.lock);
}

void simulate(const Simulation *simulation, int threads, const SimulationWatcher *watcher,
              Tally *tally) {
    PairedTally both;
    simulate_pairs(simulation, NULL, threads, watcher, &both);
    *tally = both.before;
}
