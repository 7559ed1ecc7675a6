/* Whole blocks of the tuned path: what they count, and the game's known figures. */
#include "ai/simulate/lanes/lanes.h"
#include "core/rules/notation.h"
#include "unit.h"

enum {
    TWO_SEATS = 0x5,
    FOUR_SEATS = 0xF,
    MANY_GAMES = 120000,
};

/* At least three standard errors of MANY_GAMES, and the rounding of the known figure. */
static const double SHARE_MARGIN = 0.005;
static const double ROLLS_MARGIN = 0.8;

static LanesJob job_of(ColourSet seats, Bot red, bool rotates) {
    return (LanesJob){
        .start = position_opening(seats, MAX_PIECES, false, COLOUR_RED),
        .bots = {red, BOT_RANDOM, BOT_RANDOM, BOT_RANDOM},
        .rotates = rotates,
        .seed = 1,
    };
}

static LanesTally play(LanesJob job, uint64_t block, uint32_t games) {
    LanesTally tally = {0};
    lanes_play_block(vectors_widest(), &job, block, games, &tally);
    return tally;
}

static void assert_mean(uint64_t total, double known, double margin) {
    assert_float_equal(((double)total / MANY_GAMES), known, margin);
}

TEST(four_random_give_the_known_figures) {
    static const double WINS[USUAL_COLOURS] = {0.255, 0.250, 0.248, 0.247};
    LanesTally tally = play(job_of(FOUR_SEATS, BOT_RANDOM, false), 0, MANY_GAMES);
    assert_mean(tally.rolls, 368.3, ROLLS_MARGIN);
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        assert_mean(tally.wins[colour], WINS[colour], SHARE_MARGIN);
    }
    assert_int_equal(tally.first_wins, tally.wins[COLOUR_RED]);
}

TEST(two_random_give_the_known_figures) {
    LanesTally tally = play(job_of(TWO_SEATS, BOT_RANDOM, false), 0, MANY_GAMES);
    assert_mean(tally.rolls, 155.6, ROLLS_MARGIN / 2);
    assert_mean(tally.wins[COLOUR_RED], 0.508, SHARE_MARGIN);
}

TEST(greedy_wins_its_known_shares) {
    LanesTally two = play(job_of(TWO_SEATS, BOT_GREEDY, true), 0, MANY_GAMES);
    assert_mean(two.wins[COLOUR_RED], 0.750, SHARE_MARGIN);
    LanesTally four = play(job_of(FOUR_SEATS, BOT_GREEDY, true), 0, MANY_GAMES);
    assert_mean(four.wins[COLOUR_RED], 0.464, SHARE_MARGIN);
}

/* With one piece nobody has a choice, so any play is perfect. */
TEST(one_piece_gives_the_first_player_its_exact_chance) {
    LanesJob job = job_of(TWO_SEATS, BOT_RANDOM, true);
    job.start = position_opening(TWO_SEATS, 1, false, COLOUR_RED);
    LanesTally tally = play(job, 0, MANY_GAMES);
    assert_mean(tally.first_wins, 0.5234107, SHARE_MARGIN);
    assert_mean(tally.wins[COLOUR_RED], 0.5, SHARE_MARGIN);
}

TEST(a_given_position_is_played_on) {
    LanesJob job = job_of(TWO_SEATS, BOT_RANDOM, false);
    Problem problem;
    assert_true(notation_read_position("red=40,42,43,44 green=40,42,43,44 turn=green", &job.rules,
                                       &job.start, &problem));
    /* Each needs a 1. A turn brings it with a chance of 1/5, as a six is rolled again. */
    LanesTally tally = play(job, 0, MANY_GAMES);
    assert_mean(tally.wins[COLOUR_GREEN], 5.0 / 9, SHARE_MARGIN);
    assert_mean(tally.lengths[1], 1.0 / 6, SHARE_MARGIN);
    assert_mean(tally.rolls, 6, 0.05);
}

TEST(every_width_gives_the_same_block) {
    LanesJob job = job_of(0xB, BOT_GREEDY, true);
    LanesTally widest = play(job, 7, 1000);
    for (Vectors vectors = VECTORS_PORTABLE; vectors <= vectors_widest(); vectors++) {
        LanesTally tally = {0};
        lanes_play_block(vectors, &job, 7, 1000, &tally);
        assert_memory_equal(&tally, &widest, sizeof tally);
    }
}

TEST(seeds_and_blocks_give_different_games) {
    LanesJob job = job_of(TWO_SEATS, BOT_RANDOM, true);
    uint64_t first = play(job, 0, 300).rolls;
    uint64_t next_block = play(job, 1, 300).rolls;
    job.seed++;
    uint64_t next_seed = play(job, 0, 300).rolls;
    assert_true(first != next_block && first != next_seed && next_block != next_seed);
}

TEST(every_game_is_counted_once) {
    static const uint32_t COUNTS[] = {0, 1, 255, 256, 257, 1000};
    for (size_t i = 0; i < sizeof COUNTS / sizeof COUNTS[0]; i++) {
        LanesTally tally = play(job_of(TWO_SEATS, BOT_RANDOM, true), 0, COUNTS[i]);
        uint64_t games = 0;
        uint64_t rolls = 0;
        for (uint64_t length = 0; length < LANES_LENGTHS; length++) {
            games += tally.lengths[length];
            rolls += tally.lengths[length] * length;
        }
        assert_int_equal(tally.games, COUNTS[i]);
        assert_int_equal(tally.wins[COLOUR_RED] + tally.wins[COLOUR_GREEN], COUNTS[i]);
        assert_int_equal(games, COUNTS[i]);
        assert_int_equal(rolls, tally.rolls);
    }
}

TEST(other_bots_and_playing_for_places_are_declined) {
    LanesJob job = job_of(TWO_SEATS, BOT_GREEDY, true);
    job.bots[COLOUR_BLUE] = BOT_HARD; /* Not seated. */
    assert_true(lanes_can_play(&job));
    job.rules.value[RULE_FINISH] = FINISH_PLACES;
    assert_false(lanes_can_play(&job));
    job.rules = (Rules){.value[RULE_HOME] = HOME_VALUES}; /* As a value added later. */
    assert_false(lanes_can_play(&job));
    job = job_of(TWO_SEATS, BOT_HARD, true);
    assert_false(lanes_can_play(&job));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_random_give_the_known_figures),
        cmocka_unit_test(two_random_give_the_known_figures),
        cmocka_unit_test(greedy_wins_its_known_shares),
        cmocka_unit_test(one_piece_gives_the_first_player_its_exact_chance),
        cmocka_unit_test(a_given_position_is_played_on),
        cmocka_unit_test(every_width_gives_the_same_block),
        cmocka_unit_test(seeds_and_blocks_give_different_games),
        cmocka_unit_test(every_game_is_counted_once),
        cmocka_unit_test(other_bots_and_playing_for_places_are_declined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
