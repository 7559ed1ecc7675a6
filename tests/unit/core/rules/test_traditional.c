/* The fourteen rules of the traditional game. */
#include "game.h"

TEST(rule_1_two_to_four_play_and_turns_go_clockwise) {
    Game four = game_of("", "red=0,2 blue=0,2 green=0,2 yellow=0,2 turn=red");
    const Colour order[] = {COLOUR_BLUE, COLOUR_GREEN, COLOUR_YELLOW, COLOUR_RED};
    for (int i = 0; i < USUAL_COLOURS; i++) {
        play(&four, 1, "2-3");
        assert_turn(&four, order[i]);
    }
    Game three = game_of("", "blue=2 green=2 yellow=2 turn=yellow");
    play(&three, 1, "2-3");
    assert_turn(&three, COLOUR_BLUE);
    Game two = game_of("", "red=2 yellow=2 turn=red");
    play(&two, 1, "2-3");
    assert_turn(&two, COLOUR_YELLOW);
}

TEST(rule_2_a_seat_wholly_in_its_base_has_three_tries) {
    Game game = game_of("", "blue=0,0,0,0 yellow=0,0,0,0 turn=yellow");
    assert_tries_left(&game, 3);
    play(&game, 4, "-");
    assert_position(&game, "blue=0,0,0,0 yellow=0,0,0,0 turn=yellow missed=1");
    play(&game, 4, "-");
    assert_tries_left(&game, 1);
    play(&game, 3, "-");
    assert_position(&game, "blue=0,0,0,0 yellow=0,0,0,0 turn=blue");
}

TEST(rule_3_a_six_enters_and_is_used_up) {
    Game game = game_of("", "blue=0,0,0,0 yellow=0,0,0,0 turn=blue missed=2");
    for (int die = 1; die < DIE_SIX; die++) {
        assert_moves(&game, die, "-");
    }
    assert_moves(&game, 6, "0-1");
    play(&game, 6, "0-1");
    assert_position(&game, "blue=0,0,0,1 yellow=0,0,0,0 turn=blue");
    assert_tries_left(&game, 1);
}

TEST(rule_4_every_six_earns_a_roll_for_any_piece) {
    Game game = game_of("", "red=0,0,3,4 blue=0,0,0,0 turn=red");
    assert_moves(&game, 6, "0-1 3-9 4-10");
    const char *const sixes[] = {"3-9", "4-10", "0-1", "9-15", "15-21", "21-27", "27-33"};
    for (size_t i = 0; i < sizeof sixes / sizeof sixes[0]; i++) {
        play(&game, 6, sixes[i]);
        assert_turn(&game, COLOUR_RED);
    }
    assert_moves(&game, 2, "1-3 10-12 33-35");
}

TEST(rule_5_a_piece_moves_exactly_and_passes_over_any_piece) {
    Game game = game_of("", "red=0,0,11,12 blue=0,0,3,4 turn=red");
    play(&game, 5, "11-16");
    assert_position(&game, "red=0,0,12,16 blue=0,0,3,4 turn=blue");
}

TEST(rule_6_a_legal_move_must_be_made_and_is_chosen) {
    Game game = game_of("", "red=0,5,17,30 blue=0,0,0,0 turn=red");
    assert_moves(&game, 2, "5-7 17-19 30-32");
    Move pass = {0};
    Problem problem;
    assert_false(moves_check(&game.rules, &game.position, 2, &pass, &problem));
    assert_problem(&problem, "a move must be made (legal: 5-7 17-19 30-32)");
}

TEST(rule_7_landing_captures_by_choice_unless_it_is_the_only_move) {
    Game choice = game_of("", "red=2,14 blue=0,8 turn=red");
    assert_moves(&choice, 4, "2-6 14x18");
    assert_int_equal(moves_victim(&choice.position, (Move){14, 18, true}), COLOUR_BLUE);
    assert_int_equal(moves_victim(&choice.position, (Move){2, 6, false}), COLOUR_NONE);
    Game only = game_of("", "red=0,14 blue=8,9 turn=red");
    assert_moves(&only, 4, "14x18");
    play(&only, 4, "14x18");
    assert_position(&only, "red=0,18 blue=0,9 turn=blue");
}

TEST(rule_8_the_start_squares_of_others_are_ordinary) {
    Game game = game_of("", "red=0,9 blue=0,0 yellow=0,17 turn=red");
    play(&game, 2, "9-11");
    game.position.turn = COLOUR_YELLOW;
    play(&game, 4, "17x21");
    assert_position(&game, "red=0,0 blue=0,0 yellow=0,21 turn=red");
}

TEST(rule_9_a_piece_on_its_own_start_is_not_safe) {
    Game game = game_of("", "red=0,1 yellow=0,6 turn=yellow");
    play(&game, 5, "6x11");
    assert_position(&game, "red=0,0 yellow=0,11 turn=red");
}

TEST(rule_10_a_piece_on_its_own_start_blocks_entering) {
    Game game = game_of("", "blue=0,0,1 green=0,0,0 turn=blue");
    assert_moves(&game, 6, "1-7");
    play(&game, 6, "1-7");
    assert_moves(&game, 6, "0-1 7-13");
}

TEST(rule_11_home_is_out_of_reach_but_step_40_is_not) {
    Game game = game_of("", "red=0,40,41 blue=0,0,28 turn=blue");
    assert_moves(&game, 2, "28x30");
    assert_moves(&game, 3, "28-31");
    /* Nor does a piece that goes home touch the one on the square after its step 40. */
    Game homing = game_of("", "red=0,39 blue=0,31 turn=red");
    play(&homing, 2, "39-41");
    assert_position(&homing, "red=0,41 blue=0,31 turn=blue");
}

TEST(rule_12_home_needs_an_exact_count) {
    Game game = game_of("", "red=0,0,0,39 blue=0,0,0,5 turn=red");
    assert_moves(&game, 5, "39-44");
    assert_moves(&game, 6, "0-1");
}

TEST(rule_13_pieces_in_home_neither_jump_nor_share) {
    Game coming = game_of("", "red=0,0,39,42 blue=0,0,0,0 turn=red");
    assert_moves(&coming, 2, "39-41 42-44");
    assert_moves(&coming, 3, "-");
    assert_moves(&coming, 4, "-");
    Game inside = game_of("", "red=0,0,41,42 blue=0,0,0,0 turn=red");
    assert_moves(&inside, 1, "42-43");
    assert_moves(&inside, 2, "42-44");
}

TEST(rule_14_the_first_with_all_four_in_home_wins) {
    Game game = game_of("", "red=0,0,0,9 blue=37,42,43,44 green=0,0,0,0 turn=blue");
    play(&game, 4, "37-41");
    assert_true(position_is_over(&game.position));
    assert_position(&game, "red=0,0,0,9 blue=41,42,43,44 green=0,0,0,0 done=blue");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_1_two_to_four_play_and_turns_go_clockwise),
        cmocka_unit_test(rule_2_a_seat_wholly_in_its_base_has_three_tries),
        cmocka_unit_test(rule_3_a_six_enters_and_is_used_up),
        cmocka_unit_test(rule_4_every_six_earns_a_roll_for_any_piece),
        cmocka_unit_test(rule_5_a_piece_moves_exactly_and_passes_over_any_piece),
        cmocka_unit_test(rule_6_a_legal_move_must_be_made_and_is_chosen),
        cmocka_unit_test(rule_7_landing_captures_by_choice_unless_it_is_the_only_move),
        cmocka_unit_test(rule_8_the_start_squares_of_others_are_ordinary),
        cmocka_unit_test(rule_9_a_piece_on_its_own_start_is_not_safe),
        cmocka_unit_test(rule_10_a_piece_on_its_own_start_blocks_entering),
        cmocka_unit_test(rule_11_home_is_out_of_reach_but_step_40_is_not),
        cmocka_unit_test(rule_12_home_needs_an_exact_count),
        cmocka_unit_test(rule_13_pieces_in_home_neither_jump_nor_share),
        cmocka_unit_test(rule_14_the_first_with_all_four_in_home_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
