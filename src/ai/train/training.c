#include "ai/train/training.h"

#include "ai/bots/rng.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES_A_STEP = 512,
};

static const double FIRST_RATE = 1e-3;
static const double LAST_RATE = 4e-6;

typedef struct {
    Network network;
    uint64_t seed;
    int games;
    atomic_int next;
    int counts[MAX_GAMES_A_ROUND];
    Sample samples[MAX_GAMES_A_ROUND * MAX_SAMPLES_A_GAME];
} Round;

void training_begin(Training *training, NetworkKind kind, uint64_t seed, uint64_t games) {
    memset(training, 0, sizeof *training);
    training->seed = seed;
    training->games = games;
    training->kind = kind;
    learner_begin(&training->learner, kind, seed);
}

void training_publish(const Training *training, Network *network) {
    memset(network, 0, sizeof *network);
    memcpy(network->magic, NETWORK_MAGIC, sizeof NETWORK_MAGIC);
    network->version = NETWORK_VERSION + (uint32_t)training->kind;
    network->games = training->played;
    network->seed = training->seed;
    learner_publish(&training->learner, network);
    network->checksum = network_checksum(network);
}

static uint64_t mixed(uint64_t seed, uint64_t index) {
    Rng rng = {rng_next(&(Rng){seed}) + index};
    return rng_next(&rng);
}

static void *play_games(void *context) {
    Round *round = context;
    for (int game = round->next++; game < round->games; game = round->next++) {
        round->counts[game] = selfplay_game(&round->network, mixed(round->seed, (uint64_t)game),
                                            &round->samples[game * MAX_SAMPLES_A_GAME]);
    }
    return NULL;
}

/* A thread that cannot be started leaves its games to the others. */
static void play_round(Round *round, int threads) {
    pthread_t helpers[TRAINING_MAX_THREADS];
    int started = 0;
    while (started + 1 < threads && started < TRAINING_MAX_THREADS &&
           pthread_create(&helpers[started], NULL, play_games, round) == 0) {
        started++;
    }
    play_games(round);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}

/* Packs the samples together in a random order, and returns their count. */
static int shuffle(Round *round) {
    Rng rng = {round->seed};
    int count = 0;
    for (int game = 0; game < round->games; game++) {
        for (int roll = 0; roll < round->counts[game]; roll++, count++) {
            Sample sample = round->samples[game * MAX_SAMPLES_A_GAME + roll];
            int place = rng_below(&rng, count + 1);
            round->samples[count] = round->samples[place];
            round->samples[place] = sample;
        }
    }
    return count;
}

static float rate_now(const Training *training) {
    double left = 1 - (double)training->played / (double)training->games;
    const Recipe *recipe = &RECIPES[training->kind];
    double warmth =
        fmin(1, ((double)training->played + recipe->games_a_round) / recipe->warming_games);
    return (float)(LAST_RATE + FIRST_RATE * left * left * warmth);
}

bool training_round(Training *training, int threads) {
    Round *round = aligned_alloc(alignof(Round), sizeof(Round));
    if (round == NULL) {
        return false;
    }
    uint64_t left = training->games - training->played;
    training_publish(training, &round->network);
    round->seed = mixed(training->seed, training->played);
    int most = RECIPES[training->kind].games_a_round;
    round->games = left < (uint64_t)most ? (int)left : most;
    atomic_init(&round->next, 0);
    play_round(round, threads);

    int count = shuffle(round);
    for (int first = 0; first < count; first += SAMPLES_A_STEP) {
        int size = count - first < SAMPLES_A_STEP ? count - first : SAMPLES_A_STEP;
        learner_step(&training->learner, &round->samples[first], size, rate_now(training));
    }
    training->played += (uint64_t)round->games;
    free(round);
    return true;
}
