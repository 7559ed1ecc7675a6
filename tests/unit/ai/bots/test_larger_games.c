/* Whole games on both boards, alone and in teams. */
#include "ai/bots/playout.h"
#include "core/rules/notation.h"
#include "unit.h"

static Position random_start(Rules *rules, Rng *rng) {
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        rules->value[rule] = (uint8_t)rng_below(rng, rule_value_count(rule));
    }
    ColourSet seats = 0;
    Problem problem;
    while (!position_check_seats(rules, seats, &problem)) {
        seats = (ColourSet)rng_below(rng, 1 << COLOUR_COUNT);
    }
    int pieces = 1 + rng_below(rng, MAX_PIECES);
    return position_opening_under(rules, seats, pieces, rng_below(rng, 2) == 0,
                                  colour_first(seats));
}

static void assert_reads_back(const Rules *rules, const Position *position) {
    Position read;
    Problem problem;
    assert_true(notation_read_position(notation_position(position).text, rules, &read, &problem));
    assert_true(position_equal(&read, position));
}

TEST(every_game_stays_possible_and_ends_with_a_whole_team_home) {
    static const Bot BOTS[] = {BOT_RANDOM, BOT_GREEDY, BOT_EASY, BOT_MEDIUM, BOT_HARD};
    Rng rng = {6};
    for (int game = 0; game < 100; game++) {
        Rules rules;
        Position position = random_start(&rules, &rng);
        while (!position_is_over(&position)) {
            int die = 1 + rng_below(&rng, DIE_FACES);
            Move move = bot_choose(BOTS[game % 5], &rules, &position, die, rng_next(&rng));
            Problem problem;
            assert_true(moves_check(&rules, &position, die, &move, &problem));
            assert_false(
                colour_in(position_team(&position, position.turn), moves_victim(&position, move)));
            position = moves_apply(&rules, &position, die, move);
            assert_reads_back(&rules, &position);
        }
        ColourSet winners = position_winners(&position);
        assert_int_equal(colour_count(winners), position.teams ? 2 : 1);
        assert_int_equal(winners & position_unfinished(&position), 0);
    }
}

static int mean_rolls(Rules rules, int pieces) {
    enum {
        GAMES = 600
    };
    const Bot bots[COLOUR_COUNT] = {BOT_RANDOM, BOT_RANDOM, BOT_RANDOM,
                                    BOT_RANDOM, BOT_RANDOM, BOT_RANDOM};
    Position start = position_opening_under(&rules, board_colours(rules_board(&rules)), pieces,
                                            false, COLOUR_RED);
    Rng rng = {1};
    int rolls = 0;
    for (int game = 0; game < GAMES; game++) {
        rolls += playout(bots, &rules, &start, &rng).rolls;
    }
    return rolls / GAMES;
}

TEST(games_are_as_long_as_known) {
    const Rules six = {{[RULE_BOARD] = BOARD_SIX}};
    assert_in_range(mean_rolls(six, 4), 770 - 22, 770 + 22);
    assert_in_range(mean_rolls(six, 3), 555 - 17, 555 + 17);
    assert_in_range(mean_rolls(six, 2), 343 - 11, 343 + 11);
    assert_in_range(mean_rolls((Rules){{[RULE_TEAMS] = TEAMS_PAIRS}}, 4), 378 - 9, 378 + 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_stays_possible_and_ends_with_a_whole_team_home),
        cmocka_unit_test(games_are_as_long_as_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
