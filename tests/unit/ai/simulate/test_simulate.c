#include "unit.h"

#include "ai/simulate/figures.h"
#include "core/rules/notation.h"

#include <math.h>

static Simulation duel(Bot red, Bot green, int pieces, uint64_t games) {
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    return (Simulation){
        .job = {.start = position_opening(seats, pieces, false, COLOUR_RED),
                .bots = {[COLOUR_RED] = red, [COLOUR_GREEN] = green},
                .rotates = true,
                .seed = 7},
        .network = network_built_in(),
        .games = games,
    };
}

static Simulation from_position(const char *text, Bot bot, uint64_t games) {
    Simulation simulation = {
        .job.bots = {bot, bot, bot, bot}, .network = network_built_in(), .games = games};
    Problem problem;
    assert_true(
        notation_read_position(text, &simulation.job.rules, &simulation.job.start, &problem));
    return simulation;
}

static Tally tally_of(const Simulation *simulation, int threads) {
    Tally tally;
    simulate(simulation, threads, NULL, &tally);
    return tally;
}

static double margin(Measured estimate) {
    return (estimate.high - estimate.low) / 2;
}

/* Within four standard errors of their difference. */
static void assert_agree(Measured a, Measured b) {
    assert_true(fabs(a.value - b.value) <= 2 * hypot(margin(a), margin(b)));
}

static void assert_threads_do_not_matter(const Simulation *simulation) {
    Tally one = tally_of(simulation, 1);
    Tally three = tally_of(simulation, 3);
    assert_memory_equal(&one, &three, sizeof one);
    assert_int_equal(one.counts.games, simulation->games);
    assert_int_equal(one.counts.wins[COLOUR_RED] + one.counts.wins[COLOUR_GREEN], one.counts.games);
}

TEST(any_number_of_threads_gives_the_same_tally) {
    Simulation plain = duel(BOT_MEDIUM, BOT_RANDOM, 1, 200);
    plain.without_luck = true;
    assert_threads_do_not_matter(&plain);
    Simulation tuned = from_position("red=39,42 green=37,42 turn=red", BOT_RANDOM, 140001);
    assert_threads_do_not_matter(&tuned);
}

TEST(another_seed_gives_other_games) {
    Simulation simulation = duel(BOT_EASY, BOT_EASY, 1, 100);
    Tally first = tally_of(&simulation, 1);
    simulation.job.seed++;
    Tally second = tally_of(&simulation, 1);
    assert_memory_not_equal(&first, &second, sizeof first);
}

static bool stops_after_a_hundred(__attribute__((unused)) void *context, uint64_t games) {
    return games < 100;
}

TEST(a_stopped_simulation_is_one_with_fewer_games) {
    Simulation simulation = duel(BOT_EASY, BOT_GREEDY, 1, SIMULATE_MAX_GAMES);
    Tally stopped;
    simulate(&simulation, 3, &(SimulationWatcher){stops_after_a_hundred, NULL}, &stopped);
    assert_in_range(stopped.counts.games, 100, 1000);
    simulation.games = stopped.counts.games;
    Tally shorter = tally_of(&simulation, 1);
    assert_memory_equal(&stopped, &shorter, sizeof stopped);
}

/* Each needs a one, which ends 1 turn in 5 as a six rolls again. The first to roll wins 5 in 9. */
TEST(the_first_roll_rotates_or_stays) {
    Simulation simulation = from_position("red=40 green=40 turn=green", BOT_EASY, 20000);
    Measured exact = {5.0 / 9, 5.0 / 9, 5.0 / 9};
    Tally fixed = tally_of(&simulation, 2);
    assert_int_equal(fixed.counts.first_wins, fixed.counts.wins[COLOUR_GREEN]);
    assert_agree(figures_share(fixed.counts.first_wins, simulation.games), exact);

    simulation.job.rotates = true;
    Tally rotated = tally_of(&simulation, 2);
    assert_agree(figures_share(rotated.counts.first_wins, simulation.games), exact);
    assert_agree(figures_share(rotated.counts.wins[COLOUR_GREEN], simulation.games),
                 (Measured){0.5, 0.5, 0.5});
}

TEST(weighing_the_luck_leaves_the_games_alone) {
    Simulation simulation = duel(BOT_HARD, BOT_EASY, 2, 30);
    Tally plain = tally_of(&simulation, 1);
    simulation.without_luck = true;
    Tally weighed = tally_of(&simulation, 1);
    assert_memory_equal(&plain.counts, &weighed.counts, sizeof plain.counts);
}

/* The network expects good play of both, so its own guess would be far from the truth here. */
TEST(without_luck_the_chance_is_the_same_and_surer) {
    Simulation simulation = duel(BOT_GREEDY, BOT_RANDOM, 3, 20000);
    Tally many = tally_of(&simulation, 2);
    Measured plain = figures_share(many.counts.wins[COLOUR_RED], simulation.games);
    assert_true(plain.low > 0.6);

    simulation.games = 400;
    simulation.without_luck = true;
    Tally few = tally_of(&simulation, 2);
    Measured weighed = figures_without_luck(&few, COLOUR_RED);
    assert_agree(weighed, plain);
    assert_true(margin(weighed) <
                0.7 * margin(figures_share(few.counts.wins[COLOUR_RED], simulation.games)));
}

TEST(playing_on_for_places_changes_the_length_and_not_the_winner) {
    Simulation simulation = from_position("red=35 blue=30 green=38 turn=red", BOT_EASY, 200);
    simulation.without_luck = true;
    Tally winner = tally_of(&simulation, 1);
    simulation.job.rules.value[RULE_FINISH] = FINISH_PLACES;
    Tally places = tally_of(&simulation, 1);
    assert_memory_equal(winner.counts.wins, places.counts.wins, sizeof winner.counts.wins);
    assert_memory_equal(winner.without_luck, places.without_luck, sizeof winner.without_luck);
    assert_true(places.counts.rolls > winner.counts.rolls);
}

TEST(intervals_are_those_of_the_textbooks) {
    Measured share = figures_share(81, 263);
    assert_true(fabs(share.low - 0.2553) < 1e-4);
    assert_true(fabs(share.high - 0.3662) < 1e-4);
    Measured none = figures_share(0, 20);
    assert_true(none.low == 0);
    assert_true(fabs(none.high - 0.1611) < 1e-4);

    /* 1 to 10: the standard error is 0.9574, and t is 2.262. */
    Measured mean = figures_mean(55, 385, 10);
    assert_true(mean.value == 5.5);
    assert_true(fabs(margin(mean) - 2.166) < 1e-3);
    assert_true(isinf(figures_mean(3, 9, 1).high));
}

TEST(the_histogram_holds_every_game_in_round_bars) {
    Tally tally = {.counts.games = 2000};
    tally.counts.lengths[57] = 1200;
    tally.counts.lengths[300] = 799;
    tally.counts.lengths[LANES_LENGTHS - 1] = 1;
    Histogram histogram = figures_histogram(&tally);
    assert_int_equal(histogram.from, 40);
    assert_int_equal(histogram.width, 20);
    assert_int_equal(histogram.count, 14);
    assert_int_equal(histogram.games[0], 1200);
    assert_int_equal(histogram.games[13], 800);
    assert_int_equal(figures_length_quantile(&tally, 0.5), 57);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_tally),
        cmocka_unit_test(another_seed_gives_other_games),
        cmocka_unit_test(a_stopped_simulation_is_one_with_fewer_games),
        cmocka_unit_test(the_first_roll_rotates_or_stays),
        cmocka_unit_test(weighing_the_luck_leaves_the_games_alone),
        cmocka_unit_test(without_luck_the_chance_is_the_same_and_surer),
        cmocka_unit_test(playing_on_for_places_changes_the_length_and_not_the_winner),
        cmocka_unit_test(intervals_are_those_of_the_textbooks),
        cmocka_unit_test(the_histogram_holds_every_game_in_round_bars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
