/* The network for the board for six and for teams. */
#include "unit.h"

#include "ai/bots/playout.h"
#include "ai/neural/colour_features.h"
#include "core/rules/notation.h"

#include <string.h>

static const Rules SIX = {{[RULE_BOARD] = BOARD_SIX}};
static const Rules TEAMS = {{[RULE_TEAMS] = TEAMS_PAIRS}};

static Position read_position(const Rules *rules, const char *notation) {
    Position position;
    Problem problem;
    assert_true(notation_read_position(notation, rules, &position, &problem));
    return position;
}

static Colour next_colour(const Position *position, Colour colour) {
    return (Colour)((colour + 1) % board_colour_count(position->board));
}

/* The same game, with everyone one seat further clockwise. */
static Position turned(const Position *position) {
    Position result = *position;
    result.seats = result.returned = 0;
    for (Colour colour = 0; colour < board_colour_count(position->board); colour++) {
        Colour next = next_colour(position, colour);
        memcpy(result.steps[next], position->steps[colour], MAX_PIECES);
        result.seats |= colour_in(position->seats, colour) ? colour_bit(next) : 0;
        result.returned |= colour_in(position->returned, colour) ? colour_bit(next) : 0;
    }
    for (int place = 0; place < position->done_count; place++) {
        result.done[place] = next_colour(position, position->done[place]);
    }
    result.turn = next_colour(position, position->turn);
    return result;
}

static void check_position(const Rules *rules, const Position *position) {
    Features features[COLOUR_COUNT];
    ColourSet playing = colour_features_of(rules, position, features);
    Position other = turned(position);
    Chances chances = network_chances(network_built_in(), rules, position);
    Chances moved = network_chances(network_built_in(), rules, &other);
    float total = 0;
    for (Colour colour = 0; colour < board_colour_count(position->board); colour++) {
        for (int i = 0; colour_in(playing, colour) && i < features[colour].count; i++) {
            assert_true(features[colour].on[i] < INPUT_COUNT);
        }
        assert_int_equal(chances.of[colour] > 0, colour_in(position_playing(position), colour));
        assert_true(chances.of[colour_first(position_team(position, colour))] ==
                    chances.of[colour]);
        assert_float_equal(moved.of[next_colour(position, colour)], chances.of[colour], 1e-6F);
        total += chances.of[colour];
    }
    assert_float_equal(total, position->teams ? 2 : 1, 1e-5F);
}

TEST(chances_add_up_are_shared_by_partners_and_turn_with_the_board) {
    Rng rng = {1};
    for (int game = 0; game < 60; game++) {
        Rules rules = {0};
        while (rules_are_usual_game(&rules)) {
            for (Rule rule = 0; rule < RULE_COUNT; rule++) {
                rules.value[rule] = (uint8_t)rng_below(&rng, rule_value_count(rule));
            }
        }
        ColourSet seats = 0;
        while (!position_check_seats(&rules, seats, &(Problem){0})) {
            seats = (ColourSet)rng_below(&rng, 1 << COLOUR_COUNT);
        }
        Position position = position_opening_under(&rules, seats, 1 + game % MAX_PIECES, false,
                                                   colour_first(seats));
        while (!position_is_over(&position)) {
            check_position(&rules, &position);
            int die = 1 + rng_below(&rng, DIE_FACES);
            Move move = bot_choose(BOT_GREEDY, &rules, &position, die, 0);
            position = moves_apply(&rules, &position, die, move);
        }
    }
}

static float red_chance(const Rules *rules, const char *notation) {
    Position position = read_position(rules, notation);
    return network_chances(network_built_in(), rules, &position).of[COLOUR_RED];
}

TEST(the_built_in_weights_know_who_is_ahead) {
    assert_float_equal(
        red_chance(&SIX, "red=0,0 blue=0,0 green=0,0 yellow=0,0 purple=0,0 black=0,0 turn=red"),
        1.0F / 6, 0.02F);
    assert_true(red_chance(&SIX, "red=46,50,51,52 purple=0,0,0,3 turn=purple") > 0.9F);
    /* Red has not begun, so only its partner can make the difference. */
    assert_true(red_chance(&TEAMS, "red=0,0 blue=0,5 green=41,42 yellow=0,5 turn=red done=green") >
                0.8F);
    /* As simulated. */
    assert_float_equal(red_chance(&TEAMS, "red=0,0 blue=0,41 green=0,0 yellow=0,41 turn=red"),
                       0.31F, 0.04F);
}

/* Far below what `hard` wins, and far above what `medium` does. */
TEST(a_team_of_hard_beats_a_team_of_greedy) {
    enum {
        GAMES = 1000
    };
    const Bot bots[COLOUR_COUNT] = {BOT_HARD, BOT_GREEDY, BOT_HARD, BOT_GREEDY};
    Position start = position_opening_under(&TEAMS, 0xF, MAX_PIECES, false, COLOUR_BLUE);
    Rng rng = {1};
    int wins = 0;
    for (int game = 0; game < GAMES; game++) {
        Position end = playout(bots, &TEAMS, &start, &rng).end;
        wins += position_winner(&end) == COLOUR_RED;
    }
    assert_true(wins > GAMES * 56 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_add_up_are_shared_by_partners_and_turn_with_the_board),
        cmocka_unit_test(the_built_in_weights_know_who_is_ahead),
        cmocka_unit_test(a_team_of_hard_beats_a_team_of_greedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
