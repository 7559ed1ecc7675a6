/* The rolls a second of the simulator's tuned path on one thread, for each width of vector, and
 * as a ratio to src/core/rules in the same run. Run it from a Release build. */
#include "ai/simulate/lanes/lanes.h"
#include "ai/bots/playout.h"

#include <stdio.h>
#include <time.h>

enum {
    REPEATS = 5,
    PLAIN_GAMES = 500,
};

static const struct {
    const char *name;
    ColourSet seats;
    Bot red; /* The others are random. */
    Rules rules;
} CASES[] = {
    {"four random", 0xF, BOT_RANDOM, {{0}}},
    {"two random", 0x5, BOT_RANDOM, {{0}}},
    {"greedy, three random", 0xF, BOT_GREEDY, {{0}}},
    {"four random, capture=forced", 0xF, BOT_RANDOM, {.value[RULE_CAPTURE] = DUTY_FORCED}},
};

static const char *const WIDTHS[] = {"portable", "AVX2", "AVX-512"};

/* Processor time, so that other work on the machine does not count. */
static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double plain_speed(const LanesJob *job) {
    double best = 0;
    Rng rng = {job->seed};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        double rolls = 0;
        double began = seconds();
        for (int game = 0; game < PLAIN_GAMES; game++) {
            rolls += playout(job->bots, &job->rules, &job->start, &rng).rolls;
        }
        double speed = rolls / (seconds() - began);
        best = speed > best ? speed : best;
    }
    return best;
}

static double lanes_speed(Vectors vectors, const LanesJob *job) {
    double best = 0;
    for (uint64_t block = 0; block < REPEATS; block++) {
        LanesTally tally = {0};
        double began = seconds();
        lanes_play_block(vectors, job, block, LANES_BLOCK_GAMES, &tally);
        double speed = (double)tally.rolls / (seconds() - began);
        best = speed > best ? speed : best;
    }
    return best;
}

int main(void) {
    printf("Million rolls a second of processor time, the best of %d runs\n", REPEATS);
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        LanesJob job = {
            .rules = CASES[i].rules,
            .start = position_opening(CASES[i].seats, MAX_PIECES, false, COLOUR_RED),
            .bots = {CASES[i].red, BOT_RANDOM, BOT_RANDOM, BOT_RANDOM},
            .rotates = true,
        };
        double plain = plain_speed(&job);
        printf("%-28s src/core/rules %4.1f", CASES[i].name, plain / 1e6);
        for (Vectors vectors = VECTORS_PORTABLE; vectors <= vectors_widest(); vectors++) {
            double speed = lanes_speed(vectors, &job);
            printf("  %s %4.0f (%3.0fx)", WIDTHS[vectors], speed / 1e6, speed / plain);
        }
        printf("\n");
    }
    return 0;
}
