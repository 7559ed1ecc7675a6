#include "ai/simulate/simulate.h"

#include "ai/simulate/luck.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

enum {
    /* Two, three and four seats all have the first roll equally often in so many games. */
    FULL_ROUND = 12,
    LANES_GAMES = (LANES_BLOCK_GAMES + FULL_ROUND - 1) / FULL_ROUND * FULL_ROUND,
    PLAIN_GAMES = 64,
};

typedef struct {
    const Simulation *simulation;
    const SimulationWatcher *watcher;
    bool in_lanes;
    uint32_t block_games;

    pthread_mutex_t lock; /* For what follows. */
    uint64_t dealt;       /* Games. */
    bool stopped;
    Tally *tally;
} SharedWork;

static bool has_expert(const LanesJob *job) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(job->start.seats, colour) && job->bots[colour] == BOT_EXPERT) {
            return true;
        }
    }
    return false;
}

/* A block should take well under a second, to stop promptly and to keep all threads busy. */
static uint32_t plain_block_games(const LanesJob *job) {
    return has_expert(job) ? 1 : PLAIN_GAMES;
}

static Position start_of_game(const LanesJob *job, uint64_t game) {
    Position start = job->start;
    uint64_t turns = job->rotates ? game % (uint64_t)colour_count(start.seats) : 0;
    for (; turns > 0; turns--) {
        start.turn = colour_after(start.seats, start.turn);
    }
    return start;
}

/* Both numbers are mixed, so that neither close seeds nor close games share their rolls. */
static Rng dice_of_game(uint64_t seed, uint64_t game) {
    Rng from_seed = {seed};
    Rng from_game = {rng_next(&from_seed) + game};
    return (Rng){rng_next(&from_game)};
}

static void count_game(const LuckGame *game, Colour first, LanesTally *counts) {
    ColourSet winners = position_winners(&game->position);
    counts->games++;
    counts->rolls += (uint64_t)game->rolls;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        counts->wins[colour] += colour_in(winners, colour);
    }
    counts->first_wins += colour_in(winners, first);
    counts->lengths[game->rolls < LANES_LENGTHS ? game->rolls : LANES_LENGTHS - 1]++;
}

static void count_without_luck(Chances results, Tally *tally) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        int64_t result = llroundf(results.of[colour] * LUCK_SCALE);
        tally->without_luck[colour] += result;
        tally->without_luck_squared[colour] += (uint64_t)(result * result);
    }
}

static void play_game(const Simulation *simulation, uint64_t number, Tally *tally) {
    const LanesJob *job = &simulation->job;
    Contest contest = {
        .network = simulation->network, .rules = job->rules, .oracle = simulation->oracle};
    memcpy(contest.bots, job->bots, sizeof contest.bots);
    Position start = start_of_game(job, number);
    LuckGame game = luck_begin(&start, dice_of_game(job->seed, number));
    while (!position_is_over(&game.position)) {
        luck_roll(&contest, &game, simulation->without_luck);
    }
    count_game(&game, start.turn, &tally->counts);
    if (simulation->without_luck) {
        count_without_luck(luck_taken_out(&contest, &game), tally);
    }
}

static void play_block(const SharedWork *work, uint64_t first, uint32_t games, Tally *tally) {
    if (work->in_lanes) {
        lanes_play_block(vectors_widest(), &work->simulation->job, first / work->block_games, games,
                         &tally->counts);
        return;
    }
    for (uint64_t game = first; game < first + games; game++) {
        play_game(work->simulation, game, tally);
    }
}

static void tally_add(Tally *sum, const Tally *more) {
    sum->counts.games += more->counts.games;
    sum->counts.rolls += more->counts.rolls;
    sum->counts.first_wins += more->counts.first_wins;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        sum->counts.wins[colour] += more->counts.wins[colour];
        sum->without_luck[colour] += more->without_luck[colour];
        sum->without_luck_squared[colour] += more->without_luck_squared[colour];
    }
    for (int rolls = 0; rolls < LANES_LENGTHS; rolls++) {
        sum->counts.lengths[rolls] += more->counts.lengths[rolls];
    }
}

static void *play_blocks(void *context) {
    SharedWork *work = context;
    const SimulationWatcher *watcher = work->watcher;
    pthread_mutex_lock(&work->lock);
    while (!work->stopped && work->dealt < work->simulation->games) {
        uint64_t first = work->dealt;
        uint64_t left = work->simulation->games - first;
        uint32_t games = left < work->block_games ? (uint32_t)left : work->block_games;
        work->dealt += games;
        pthread_mutex_unlock(&work->lock);

        Tally block = {0};
        play_block(work, first, games, &block);

        pthread_mutex_lock(&work->lock);
        tally_add(work->tally, &block);
        if (watcher != NULL && !watcher->goes_on(watcher->context, work->tally->counts.games)) {
            work->stopped = true;
        }
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

void simulate(const Simulation *simulation, int threads, const SimulationWatcher *watcher,
              Tally *tally) {
    bool in_lanes = !simulation->without_luck && lanes_can_play(&simulation->job);
    SharedWork work = {
        .simulation = simulation,
        .watcher = watcher,
        .in_lanes = in_lanes,
        .block_games = in_lanes ? LANES_GAMES : plain_block_games(&simulation->job),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .tally = tally,
    };
    *tally = (Tally){0};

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
