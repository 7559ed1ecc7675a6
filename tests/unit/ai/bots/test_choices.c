/* What the bots choose in single positions, and that it is always legal. */
#include "ai/bots/game_length.h"
#include "ai/bots/playout.h"
#include "core/rules/notation.h"
#include "unit.h"

#include <string.h>

static const Rules TRADITIONAL = {0};

static Notation choice(Bot bot, const char *notation, int die, uint64_t seed) {
    Position position;
    Problem problem;
    assert_true(notation_read_position(notation, &TRADITIONAL, &position, &problem));
    return notation_move(bot_choose(bot, &TRADITIONAL, &position, die, seed));
}

static void assert_greedy(const char *position, int die, const char *expected) {
    assert_string_equal(choice(BOT_GREEDY, position, die, 0).text, expected);
}

/* Of a thousand choices. */
static int times_chosen(Bot bot, const char *position, int die, const char *move) {
    int times = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        times += strcmp(choice(bot, position, die, seed).text, move) == 0;
    }
    return times;
}

TEST(greedy_captures_before_all_else) {
    assert_greedy("red=0,5,20,36 green=0,0,0,31 turn=red", 6, "5x11");
}

TEST(greedy_captures_the_victim_that_has_come_furthest) {
    assert_greedy("red=0,0,5,22 green=0,0,5,28 turn=red", 3, "5x8");
    assert_greedy("red=0,0,0,22 green=0,0,8,21 turn=red", 6, "0x1");
}

TEST(greedy_takes_level_victims_with_its_leading_piece) {
    assert_greedy("red=0,0,12,22 blue=0,0,0,5 green=0,0,0,5 turn=red", 3, "22x25");
}

TEST(greedy_comes_home_before_entering) {
    assert_greedy("red=0,5,20,36 green=0,0,0,0 turn=red", 6, "36-42");
}

TEST(greedy_comes_home_before_moving_inside_home) {
    assert_greedy("red=0,0,40,43 green=0,0,0,0 turn=red", 1, "40-41");
}

TEST(greedy_enters_before_walking) {
    assert_greedy("red=0,5,20,30 green=0,0,0,0 turn=red", 6, "0-1");
}

TEST(greedy_otherwise_moves_its_leading_piece) {
    assert_greedy("red=0,5,20,30 green=0,0,0,0 turn=red", 2, "30-32");
    assert_greedy("red=0,5,20,41 green=0,0,0,0 turn=red", 2, "41-43");
}

TEST(random_counts_entering_as_one_move) {
    assert_in_range(times_chosen(BOT_RANDOM, "red=0,0,0,5 green=0,0,0,0 turn=red", 6, "0-1"), 450,
                    550);
}

TEST(easy_overlooks_more_captures_than_medium) {
    const char *position = "red=0,0,5,15 green=0,0,0,28 turn=red";
    assert_in_range(times_chosen(BOT_EASY, position, 3, "5x8"), 500, 800);
    assert_in_range(times_chosen(BOT_MEDIUM, position, 3, "5x8"), 900, 999);
}

TEST(medium_mostly_keeps_out_of_reach) {
    /* Green stands on red's step 32, which the leader would have to pass. */
    const char *position = "red=0,0,10,30 green=0,0,0,12 turn=red";
    assert_in_range(times_chosen(BOT_MEDIUM, position, 4, "10-14"), 600, 850);
}

TEST(the_network_levels_take_a_capture_that_saves_the_game) {
    const char *position = "red=0,0,16,30 green=39,42,43,44 turn=red";
    assert_string_equal(choice(BOT_HARD, position, 3, 0).text, "16x19");
    assert_string_equal(choice(BOT_EXPERT, position, 3, 0).text, "16x19");
}

TEST(bots_are_found_by_name) {
    Bot found = BOT_COUNT;
    Problem problem;
    for (Bot bot = 0; bot < BOT_COUNT; bot++) {
        assert_true(bot_find(bot_name(bot), &found, &problem));
        assert_int_equal(found, bot);
    }
    assert_false(bot_find("gredy", &found, &problem));
    assert_string_equal(problem.found, "gredy");
    assert_string_equal(problem.expected, "easy, medium, hard, expert, random, greedy, exact");
}

/* The expert is too slow to take a share of every game, so it has `expert_moves` choices. */
static void play_checking_every_move(const Rules *rules, Position position, int expert_moves,
                                     Rng *rng) {
    while (!position_is_over(&position)) {
        int die = rng_below(rng, DIE_FACES) + 1;
        Bot bot = (Bot)rng_below(rng, BOT_EXACT);
        if (bot == BOT_EXPERT && moves_legal(rules, &position, die).count > 1 &&
            expert_moves-- <= 0) {
            bot = BOT_HARD;
        }
        Move move = bot_choose(bot, rules, &position, die, rng_next(rng));
        Move checked = move;
        Problem problem;
        assert_true(moves_check(rules, &position, die, &checked, &problem));
        assert_int_equal(move.captures, checked.captures);
        position = moves_apply(rules, &position, die, move);
    }
}

/* Counts through every combination of house rules; false after the last. */
static bool next_rules(Rules *rules) {
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        if (++rules->value[rule] < rule_value_count(rule)) {
            return true;
        }
        rules->value[rule] = 0;
    }
    return false;
}

TEST(every_choice_is_legal_under_all_rules) {
    static const ColourSet SEATS[] = {0x5, 0x3, 0xE, 0xF};
    Rng rng = {1};
    Rules rules = {0};
    do {
        for (int pieces = 1; pieces <= MAX_PIECES; pieces++) {
            ColourSet seats = SEATS[rng_below(&rng, 4)];
            bool head_start = rng_below(&rng, 2) == 1;
            int expert_moves = rng_below(&rng, 40) == 0 ? 1 : 0;
            play_checking_every_move(
                &rules, position_opening(seats, pieces, head_start, colour_first(seats)),
                expert_moves, &rng);
        }
    } while (next_rules(&rules));
}

TEST(the_estimate_follows_the_length_of_the_game) {
    Position two = position_opening(0x5, MAX_PIECES, false, COLOUR_RED);
    Position four = position_opening(0xF, MAX_PIECES, false, COLOUR_RED);
    Position brief = position_opening(0x5, 1, true, COLOUR_RED);
    assert_in_range(estimate_rolls(&TRADITIONAL, &brief), 20, 50);
    assert_in_range(estimate_rolls(&TRADITIONAL, &two), 120, 180);
    assert_in_range(estimate_rolls(&TRADITIONAL, &four), 280, 450);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_captures_before_all_else),
        cmocka_unit_test(greedy_captures_the_victim_that_has_come_furthest),
        cmocka_unit_test(greedy_takes_level_victims_with_its_leading_piece),
        cmocka_unit_test(greedy_comes_home_before_entering),
        cmocka_unit_test(greedy_comes_home_before_moving_inside_home),
        cmocka_unit_test(greedy_enters_before_walking),
        cmocka_unit_test(greedy_otherwise_moves_its_leading_piece),
        cmocka_unit_test(random_counts_entering_as_one_move),
        cmocka_unit_test(easy_overlooks_more_captures_than_medium),
        cmocka_unit_test(medium_mostly_keeps_out_of_reach),
        cmocka_unit_test(the_network_levels_take_a_capture_that_saves_the_game),
        cmocka_unit_test(bots_are_found_by_name),
        cmocka_unit_test(every_choice_is_legal_under_all_rules),
        cmocka_unit_test(the_estimate_follows_the_length_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
