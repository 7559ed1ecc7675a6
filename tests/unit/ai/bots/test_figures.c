/* Whole seeded games against fixed figures; see docs/figures.md. Each figure is printed with its
 * standard error, and COVECE_GAMES sets how many games it rests on. */
#include "ai/bots/playout.h"
#include "unit.h"

#include <stdlib.h>

enum {
    QUICK_GAMES = 2000,
    TWO_SEATS = 1 << COLOUR_RED | 1 << COLOUR_GREEN,
    FOUR_SEATS = (1 << USUAL_COLOURS) - 1,
};

static const Rules TRADITIONAL = {0};

typedef struct {
    double count;
    double sum;
    double squares;
} Sample;

typedef struct {
    Sample rolls;
    Sample wins[USUAL_COLOURS]; /* In percent. */
} Tally;

static void sample_add(Sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

/* Heron's method, which spares the bots' tests a library. */
static double square_root(double value) {
    double root = value + 1;
    for (int i = 0; i < 40; i++) {
        root = (root + value / root) / 2;
    }
    return root;
}

/* The mean must be within three standard errors of low..high. */
static void assert_mean(const char *what, Sample sample, double low, double high) {
    double mean = sample.sum / sample.count;
    double error = square_root((sample.squares / sample.count - mean * mean) / sample.count);
    print_message("%s: %.2f +- %.2f over %.0f games\n", what, mean, error, sample.count);
    assert_true(mean >= low - 3 * error && mean <= high + 3 * error);
}

/* A figure with one decimal may have been rounded. */
static void assert_figure(const char *what, Sample sample, double figure) {
    assert_mean(what, sample, figure - 0.05, figure + 0.05);
}

static Tally simulate(Bot red, Bot others, ColourSet seats, bool rotate) {
    const char *asked = getenv("COVECE_GAMES");
    long games = asked ? strtol(asked, NULL, 10) : QUICK_GAMES;
    const Bot bots[COLOUR_COUNT] = {red, others, others, others};
    Rng rng = {1};
    Tally tally = {0};
    Colour first = COLOUR_RED;
    for (long game = 0; game < games; game++) {
        Position start = position_opening(seats, MAX_PIECES, false, first);
        Playout played = playout(bots, &TRADITIONAL, &start, &rng);
        sample_add(&tally.rolls, played.rolls);
        for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
            sample_add(&tally.wins[colour], played.end.done[0] == colour ? 100 : 0);
        }
        first = rotate ? colour_after(seats, first) : first;
    }
    return tally;
}

static Sample wins_of(Bot bot, Bot opponents, ColourSet seats) {
    return simulate(bot, opponents, seats, true).wins[COLOUR_RED];
}

TEST(four_random) {
    Tally tally = simulate(BOT_RANDOM, BOT_RANDOM, FOUR_SEATS, false);
    assert_figure("rolls", tally.rolls, 368.3);
    assert_figure("red", tally.wins[COLOUR_RED], 25.5);
    assert_figure("blue", tally.wins[COLOUR_BLUE], 25.0);
    assert_figure("green", tally.wins[COLOUR_GREEN], 24.8);
    assert_figure("yellow", tally.wins[COLOUR_YELLOW], 24.7);
}

TEST(two_random) {
    Tally tally = simulate(BOT_RANDOM, BOT_RANDOM, TWO_SEATS, false);
    assert_figure("rolls", tally.rolls, 155.6);
    assert_figure("red", tally.wins[COLOUR_RED], 50.8);
}

TEST(greedy_against_random) {
    assert_figure("against one", wins_of(BOT_GREEDY, BOT_RANDOM, TWO_SEATS), 75.0);
    assert_figure("against three", wins_of(BOT_GREEDY, BOT_RANDOM, FOUR_SEATS), 46.4);
}

TEST(the_levels_against_greedy) {
    assert_mean("easy", wins_of(BOT_EASY, BOT_GREEDY, TWO_SEATS), 30, 36);
    assert_mean("medium", wins_of(BOT_MEDIUM, BOT_GREEDY, TWO_SEATS), 50, 56);
    assert_mean("hard", wins_of(BOT_HARD, BOT_GREEDY, TWO_SEATS), 65, 70);
}

/* The rolls of a hundred games, which any changed choice is all but sure to change. */
static int signature(Bot bot) {
    const Bot bots[COLOUR_COUNT] = {bot, bot, bot, bot};
    Position start = position_opening(FOUR_SEATS, MAX_PIECES, false, COLOUR_RED);
    Rng rng = {2};
    int rolls = 0;
    for (int game = 0; game < 100; game++) {
        rolls += playout(bots, &TRADITIONAL, &start, &rng).rolls;
    }
    return rolls;
}

TEST(seeded_games_keep_their_signature) {
    assert_int_equal(signature(BOT_RANDOM), 36125);
    assert_int_equal(signature(BOT_GREEDY), 38067);
    assert_int_equal(signature(BOT_EASY), 37584);
    assert_int_equal(signature(BOT_MEDIUM), 40050);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_random),
        cmocka_unit_test(two_random),
        cmocka_unit_test(greedy_against_random),
        cmocka_unit_test(the_levels_against_greedy),
        cmocka_unit_test(seeded_games_keep_their_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
