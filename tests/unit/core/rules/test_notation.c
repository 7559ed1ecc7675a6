#include "game.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

TEST(positions_are_written_as_they_were_read) {
    static const char *const CASES[][2] = {
        {"", "red=0,0,5,44 green=0,0,0,1 turn=red"},
        {"", "blue=0 yellow=0 turn=yellow missed=2"},
        {"", "red=41,42 blue=0,7 done=red"},
        {"tries=opening finish=places", "red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=41,42,43,44 "
                                        "turn=green missed=1 returned=red,blue done=yellow"},
        {"finish=places", "red=41 blue=41 green=3 yellow=41 done=yellow,red,blue"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Game game = game_of(CASES[i][0], CASES[i][1]);
        assert_position(&game, CASES[i][1]);
    }
}

TEST(a_position_is_read_in_any_order_case_and_spacing) {
    Game game = game_of("", " Turn=GREEN\tgreen = 7, 0 missed=0 RED=42,3\r\n");
    assert_position(&game, "red=3,42 green=0,7 turn=green");
}

TEST(impossible_and_malformed_positions_are_refused_and_change_nothing) {
    static const char *const CASES[][3] = {
        {"", "", "two seats"},
        {"", "red=0,0 turn=red", "two seats"},
        {"", "red=0,0 blue=0 turn=red", "same number"},
        {"", "red=0,0,0,0,0 blue=0,0,0,0,0 turn=red", "1 to 4 steps"},
        {"", "red= blue=0 turn=red", "1 to 4 steps"},
        {"", "red=-1 blue=0 turn=red", "1 to 4 steps"},
        {"", "red=256 blue=0 turn=red", "1 to 4 steps"},
        {"", "red=4294967297 blue=0 turn=red", "1 to 4 steps"},
        {"", "red=0,0,0,45 blue=0,0,0,0 turn=red", "step 45 is past the end of home, 44"},
        {"", "red=0,43 blue=0,0 turn=red", "step 43 is past the end of home, 42"},
        {"", "red=5,5 blue=0,0 turn=red", "one square: red=5 and red=5"},
        {"", "red=0,41,41 blue=0,0,0 turn=red", "one square"},
        {"", "red=1 yellow=11 turn=red", "one square: red=1 and yellow=11"},
        {"", "red=0 blue=0", "turn= must say"},
        {"", "red=0 blue=0 turn=green", "green is not playing"},
        {"finish=places", "red=41 blue=0 green=0 turn=red done=red", "red is not playing"},
        {"finish=places", "red=41 blue=0 green=0 done=red", "turn= must say"},
        {"", "red=41 blue=0 turn=blue done=red", "nobody has the turn"},
        {"", "red=0 blue=0 turn=red missed=3", "missed="},
        {"", "red=0 blue=0 turn=red missed=x", "missed="},
        {"", "red=5 blue=0 turn=red missed=1", "missed="},
        {"", "red=41 blue=0 missed=1 done=red", "missed="},
        {"tries=one", "red=0 blue=0 turn=red missed=1", "missed="},
        {"tries=opening", "red=0 blue=0 turn=red missed=1 returned=red", "missed="},
        {"", "red=0 blue=0 turn=red returned=red", "tries=opening"},
        {"tries=opening", "red=3 blue=0 turn=red returned=red", "returned= lists red"},
        {"tries=opening", "red=3 blue=0 turn=red returned=green", "returned= lists green"},
        {"", "red=41 blue=0 turn=blue", "done= must list"},
        {"", "red=40 blue=0 done=red", "done= must list"},
        {"", "red=41 blue=0 done=red,green", "done= must list"},
        {"", "red=41 blue=0 done=red,red", "listed twice"},
        {"", "red=41 blue=41 green=0 done=red,blue", "ends before"},
        {"finish=places", "red=41 blue=41 done=red,blue", "ends before"},
        {"", "red=0 red=0 blue=0 turn=red", "red= is given twice"},
        {"", "red=0 pink=0 turn=red", "'pink' is not a colour"},
        {"", "red=0 blue=0 turn=pink", "'pink' is not a colour"},
        {"", "red=0 blue=0 turn=red please", "key=value at 'please'"},
    };
    const Game before = game_of("", "green=7 yellow=9 turn=green");
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Game game = before;
        Problem problem;
        assert_true(notation_read_rules(CASES[i][0], &game.rules, &problem));
        if (notation_read_position(CASES[i][1], &game.rules, &game.position, &problem)) {
            fail_msg("accepted %s", CASES[i][1]);
        }
        assert_problem(&problem, CASES[i][2]);
        assert_true(position_equal(&game.position, &before.position));
    }
}

TEST(moves_are_written_as_they_were_read) {
    static const char *const CASES[] = {"-", "0-1", "0x1", "12-17", "12x17", "40-44"};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Move move;
        Problem problem;
        assert_true(notation_read_move(CASES[i], &move, &problem));
        assert_string_equal(notation_move(move).text, CASES[i]);
    }
}

TEST(malformed_moves_are_refused) {
    static const char *const CASES[] = {"", "5", "5-", "-5", "--", "5-0", "0-0", "1-2-3", "257-3"};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Move move;
        Problem problem;
        assert_false(notation_read_move(CASES[i], &move, &problem));
        assert_problem(&problem, "is not a move");
    }
}

TEST(rules_are_written_in_order_without_their_defaults) {
    Rules rules;
    Problem problem;
    assert_true(notation_read_rules("FINISH=places,home=wall, tries=stuck", &rules, &problem));
    assert_string_equal(notation_rules(&rules).text, "tries=stuck finish=places");
    assert_false(rules_are_default(&rules));
    assert_true(notation_read_rules("", &rules, &problem));
    assert_true(rules_are_default(&rules));
}

TEST(wrong_rules_are_refused_with_what_would_be_right) {
    static const char *const CASES[][2] = {
        {"walls=on", "the rules are tries, enter, clear, capture, home, start, finish"},
        {"tries=two", "the values are base, opening, stuck, one"},
        {"home", "key=value"},
        {"home=jump home=wall", "given twice"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Rules rules = {0};
        Problem problem;
        assert_false(notation_read_rules(CASES[i][0], &rules, &problem));
        assert_problem(&problem, CASES[i][1]);
        assert_true(rules_are_default(&rules));
    }
}

TEST(a_die_and_a_colour_are_read_whole) {
    int die = 0;
    Colour colour = COLOUR_NONE;
    Problem problem;
    assert_true(notation_read_die(" 6 ", &die, &problem));
    assert_true(notation_read_colour("Yellow", &colour, &problem));
    static const char *const WRONG[] = {"", "0", "7", "262", "3x", "3 3", "red blue", "re"};
    for (size_t i = 0; i < COUNT(WRONG); i++) {
        assert_false(notation_read_die(WRONG[i], &die, &problem));
        assert_false(notation_read_colour(WRONG[i], &colour, &problem));
    }
    assert_int_equal(die, 6);
    assert_int_equal(colour, COLOUR_YELLOW);
}

TEST(refused_text_is_cut_to_fit_and_cannot_steer_a_terminal) {
    char text[3 * PROBLEM_DETAIL_SIZE] = "\x1b[2J";
    memset(text + 4, 'a', sizeof text - 5);
    Move move;
    Problem problem;
    assert_false(notation_read_move(text, &move, &problem));
    assert_problem(&problem, "'?[2Jaaa");
    assert_int_equal(strlen(problem.found), PROBLEM_DETAIL_SIZE - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_written_as_they_were_read),
        cmocka_unit_test(a_position_is_read_in_any_order_case_and_spacing),
        cmocka_unit_test(impossible_and_malformed_positions_are_refused_and_change_nothing),
        cmocka_unit_test(moves_are_written_as_they_were_read),
        cmocka_unit_test(malformed_moves_are_refused),
        cmocka_unit_test(rules_are_written_in_order_without_their_defaults),
        cmocka_unit_test(wrong_rules_are_refused_with_what_would_be_right),
        cmocka_unit_test(a_die_and_a_colour_are_read_whole),
        cmocka_unit_test(refused_text_is_cut_to_fit_and_cannot_steer_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
