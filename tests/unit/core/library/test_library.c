#include "covece/covece.h"
#include "unit.h"

#include <string.h>

static void assert_position(const CoveceGame *game, const char *expected) {
    char text[200];
    assert_int_equal(covece_game_write_position(game, text, sizeof text), strlen(expected));
    assert_string_equal(text, expected);
}

TEST(a_game_is_played_to_its_end) {
    CoveceGame *game = covece_game_new("capture=forced", "blue=0,30 red=37,42 turn=red", NULL);
    CoveceMove moves[COVECE_MAX_MOVES];
    assert_int_equal(covece_game_moves(game, 3, moves), 1);
    assert_true(moves[0].from == 37 && moves[0].to == 40 && moves[0].captures);
    assert_int_equal(covece_game_moves(game, 6, moves), 0);
    assert_true(covece_game_play(game, 6, moves[0], NULL));
    assert_int_equal(covece_game_turn(game), COVECE_RED);
    assert_true(covece_game_finisher(game, 1) == COVECE_NOBODY);

    assert_true(covece_game_play(game, 4, (CoveceMove){37, 41, false}, NULL));
    assert_position(game, "red=41,42 blue=0,30 done=red");
    assert_true(covece_game_turn(game) == COVECE_NOBODY);
    assert_int_equal(covece_game_finisher(game, 1), COVECE_RED);
    assert_int_equal(covece_game_moves(game, 3, moves), -1);
    covece_game_free(game);
}

TEST(a_copy_goes_its_own_way) {
    CoveceGame *game = covece_game_new("", "red=3 blue=0 turn=red", NULL);
    CoveceGame *copy = covece_game_copy(game);
    assert_true(covece_game_play(copy, 2, (CoveceMove){3, 5, false}, NULL));
    assert_int_equal(covece_game_step(game, COVECE_RED, 0), 3);
    assert_int_equal(covece_game_step(copy, COVECE_RED, 0), 5);
    covece_game_free(copy);
    covece_game_free(game);
}

TEST(wrong_rules_or_a_wrong_position_make_no_game) {
    CoveceError error;
    assert_null(covece_game_new("home=open", "red=0 blue=0 turn=red", &error));
    assert_string_equal(error.message, "'home=open' is not known; the values are wall, jump");
    assert_null(covece_game_new("", "red=0 turn=red", NULL));
    covece_game_free(NULL);
}

TEST(a_refused_move_changes_nothing) {
    CoveceGame *game = covece_game_new("", "red=40 blue=0 turn=red", NULL);
    const CoveceMove wrong[] = {{40 + 256, 41, false}, {40, 41 - 256, false}, {0, 0, false}};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        CoveceError error = {""};
        assert_false(covece_game_play(game, 1, wrong[i], &error));
        assert_string_not_equal(error.message, "");
    }
    assert_false(covece_game_play(game, 2, (CoveceMove){40, 0, false}, NULL));
    assert_false(covece_game_play(game, 7, (CoveceMove){0}, NULL));
    assert_position(game, "red=40 blue=0 turn=red");
    covece_game_free(game);
}

TEST(questions_out_of_range_have_an_answer) {
    CoveceGame *game = covece_game_new("", "red=3 blue=0 turn=red", NULL);
    CoveceMove moves[COVECE_MAX_MOVES];
    assert_int_equal(covece_game_moves(game, 0, moves), -1);
    assert_int_equal(covece_game_step(game, COVECE_NOBODY, 0), -1);
    assert_int_equal(covece_game_step(game, COVECE_GREEN, 0), -1);
    assert_int_equal(covece_game_step(game, COVECE_RED, 1), -1);
    assert_int_equal(covece_game_step(game, COVECE_RED, -1), -1);
    assert_true(covece_game_finisher(game, 0) == COVECE_NOBODY);
    covece_game_free(game);
}

TEST(notation_is_written_as_snprintf_would) {
    CoveceGame *game = covece_game_new("HOME=jump", "red=3 blue=0 turn=red", NULL);
    char text[6];
    assert_int_equal(covece_game_write_rules(game, NULL, 0), strlen("home=jump"));
    covece_game_write_rules(game, text, sizeof text);
    assert_string_equal(text, "home=");
    covece_game_free(game);

    CoveceMove move;
    assert_true(covece_move_read("12X17", &move, NULL));
    assert_false(covece_move_read("12", &move, NULL));
    covece_move_write(move, text, sizeof text);
    assert_string_equal(text, "12x17");
    assert_int_equal(covece_move_write((CoveceMove){3, 300, false}, text, sizeof text), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_to_its_end),
        cmocka_unit_test(a_copy_goes_its_own_way),
        cmocka_unit_test(wrong_rules_or_a_wrong_position_make_no_game),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(questions_out_of_range_have_an_answer),
        cmocka_unit_test(notation_is_written_as_snprintf_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
