#include "unit.h"

#include "ai/simulate/change.h"

#include <math.h>

static Simulation duel(Bot bot, uint64_t games, uint64_t seed) {
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    return (Simulation){
        .job = {.start = position_opening(seats, 2, false, COLOUR_RED),
                .bots = {[COLOUR_RED] = bot, [COLOUR_GREEN] = BOT_RANDOM},
                .rotates = true,
                .seed = seed},
        .network = network_built_in(),
        .games = games,
    };
}

static PairedTally compare(const Simulation *simulation, Rule rule, uint8_t value, int threads) {
    LanesJob after = simulation->job;
    after.rules.value[rule] = value;
    PairedTally tally;
    simulate_pairs(simulation, &after, threads, NULL, &tally);
    return tally;
}

static double margin(Measured estimate) {
    return (estimate.high - estimate.low) / 2;
}

TEST(each_half_is_the_simulation_under_its_rules) {
    Simulation simulation = duel(BOT_EASY, 100, 1);
    simulation.without_luck = true;
    PairedTally pairs = compare(&simulation, RULE_TRIES, TRIES_ONE, 2);
    Tally alone;
    simulate(&simulation, 1, NULL, &alone);
    assert_memory_equal(&pairs.before, &alone, sizeof alone);
    simulation.job.rules.value[RULE_TRIES] = TRIES_ONE;
    simulate(&simulation, 1, NULL, &alone);
    assert_memory_equal(&pairs.after, &alone, sizeof alone);
}

TEST(in_lanes_the_games_are_fair_on_any_number_of_threads) {
    Simulation simulation = duel(BOT_GREEDY, 17001, 1);
    PairedTally one = compare(&simulation, RULE_TRIES, TRIES_ONE, 1);
    PairedTally two = compare(&simulation, RULE_TRIES, TRIES_ONE, 2);
    assert_memory_equal(&one, &two, sizeof one);
    assert_int_equal(one.after.counts.games, simulation.games);

    Tally alone;
    simulate(&simulation, 1, NULL, &alone);
    Measured length = figures_length(&alone);
    assert_true(fabs(change_in_length(&one).before - length.value) < 3 * margin(length));
    Measured share = figures_share(alone.counts.wins[COLOUR_RED], simulation.games);
    assert_true(fabs(change_in_wins(&one, COLOUR_RED).before - share.value) < 3 * margin(share));
}

/* `greedy` captures whenever it can, so making that a duty changes none of its moves. */
TEST(in_lanes_a_rule_that_never_matters_changes_no_game) {
    Simulation simulation = duel(BOT_GREEDY, 1000, 1);
    simulation.job.bots[COLOUR_GREEN] = BOT_GREEDY;
    PairedTally tally = compare(&simulation, RULE_CAPTURE, DUTY_FORCED, 1);
    assert_int_equal(tally.squares.rolls, 0);
    MeasuredChange wins = change_in_wins(&tally, COLOUR_RED);
    assert_true(wins.difference.value == 0 && wins.difference.high > 0);
    assert_false(change_is_clear(wins));
    assert_false(change_is_clear(change_in_length(&tally)));
}

/* The margins are what the differences' spread from seed to seed says that they should be. */
TEST(the_intervals_are_as_wide_as_the_noise) {
    enum {
        SEEDS = 200
    };
    double sums[2] = {0};
    double squares[2] = {0};
    double margins[2] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Simulation simulation = duel(BOT_RANDOM, 250, seed);
        PairedTally tally = compare(&simulation, RULE_CAPTURE, DUTY_FORCED, 1);
        Measured differences[2] = {change_in_wins(&tally, COLOUR_RED).difference,
                                   change_in_length(&tally).difference};
        for (int i = 0; i < 2; i++) {
            sums[i] += differences[i].value;
            squares[i] += differences[i].value * differences[i].value;
            margins[i] += margin(differences[i]) / SEEDS;
        }
    }
    for (int i = 0; i < 2; i++) {
        double spread = margin(figures_mean(sums[i], squares[i], SEEDS)) * sqrt(SEEDS);
        assert_true(fabs(margins[i] / spread - 1) < 0.15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_half_is_the_simulation_under_its_rules),
        cmocka_unit_test(in_lanes_the_games_are_fair_on_any_number_of_threads),
        cmocka_unit_test(in_lanes_a_rule_that_never_matters_changes_no_game),
        cmocka_unit_test(the_intervals_are_as_wide_as_the_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
