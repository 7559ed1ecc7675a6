#include "core/table/score.h"
#include "tables.h"

#include <string.h>

static void assert_refused(const Setup *setup, const char *words) {
    Problem problem;
    assert_false(setup_check(setup, &problem));
    assert_non_null(strstr(problem.reason, words));
}

TEST(a_setup_must_fit_its_seats) {
    Setup setup = setup_at("", "red=0 green=0 turn=red");
    setup.seats[COLOUR_BLUE] = setup.seats[COLOUR_RED];
    assert_refused(&setup, "disagree");
    setup.has_position = false;
    setup.first = COLOUR_YELLOW;
    assert_refused(&setup, "not playing");
    setup.pieces = MAX_PIECES + 1;
    assert_refused(&setup, "pieces");
    setup = setup_default();
    assert_refused(&setup, "two seats");
}

TEST(a_game_from_the_opening_is_set_up_again_with_a_roll_for_first) {
    Table table = table_at("capture=forced", "red=0,0,1 green=0,0,1 turn=green");
    Setup again = setup_from_record(&table.record);
    assert_false(again.has_position);
    assert_true(again.head_start);
    assert_int_equal(again.pieces, 3);
    assert_int_equal(again.first, COLOUR_NONE);
    assert_string_equal(notation_rules(&again.rules).text, "capture=forced");
    table_free(&table);
}

TEST(a_game_from_a_position_is_set_up_there_again) {
    Table table = table_at("", "red=0,1 green=0,9 turn=green");
    roll_and_move(&table, 2, 9);
    Setup again = setup_from_record(&table.record);
    Position start = setup_position(&again);
    assert_string_equal(notation_position(&start).text, "red=0,1 green=0,9 turn=green");
    table_free(&table);
}

TEST(the_score_gains_a_game_once_it_is_won) {
    Table table = table_at("", "red=40 green=0 turn=red");
    assert_true(score_carry(&table, &(Score){0}));
    assert_null(record_header(&table.record, "score"));
    assert_true(score_carry(&table, &(Score){.wins = {[COLOUR_RED] = 2, [COLOUR_GREEN] = 11}}));
    assert_string_equal(record_header(&table.record, "score"), "red=2 green=11");
    assert_int_equal(score_of(&table).wins[COLOUR_RED], 2);
    roll_and_move(&table, 1, 40);
    assert_int_equal(score_of(&table).wins[COLOUR_RED], 3);
    assert_int_equal(score_of(&table).wins[COLOUR_GREEN], 11);
    table_free(&table);
}

TEST(a_game_that_ended_early_scores_for_nobody) {
    Table table = table_at("", "red=40 green=0 turn=red");
    assert_true(table_end(&table));
    assert_int_equal(score_of(&table).wins[COLOUR_RED], 0);
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setup_must_fit_its_seats),
        cmocka_unit_test(a_game_from_the_opening_is_set_up_again_with_a_roll_for_first),
        cmocka_unit_test(a_game_from_a_position_is_set_up_there_again),
        cmocka_unit_test(the_score_gains_a_game_once_it_is_won),
        cmocka_unit_test(a_game_that_ended_early_scores_for_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
