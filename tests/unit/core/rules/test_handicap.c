#include "core/rules/notation.h"
#include "unit.h"

static const ColourSet TWO_SEATS = 1 << COLOUR_RED | 1 << COLOUR_GREEN;

static void assert_start(const char *text, int pieces, bool head_start, const char *expected) {
    Handicaps handicaps;
    Problem problem;
    assert_true(notation_read_handicaps(text, &handicaps, &problem));
    Position start = position_opening(TWO_SEATS, pieces, head_start, COLOUR_RED);
    handicaps_apply(&handicaps, &start);
    assert_string_equal(notation_position(&start).text, expected);

    Handicaps found;
    assert_true(handicaps_recognise(&start, &head_start, &found));
    Position again = position_opening(TWO_SEATS, pieces, head_start, COLOUR_RED);
    handicaps_apply(&found, &again);
    assert_true(position_equal(&again, &start));
}

TEST(a_handicap_is_a_start_position_that_can_be_recognised) {
    assert_start("", 4, false, "red=0,0,0,0 green=0,0,0,0 turn=red");
    assert_start("red=out", 4, false, "red=0,0,0,1 green=0,0,0,0 turn=red");
    assert_start("Red = Home", 4, true, "red=0,0,1,44 green=0,0,0,1 turn=red");
    assert_start("red=out,green=two-home", 3, false, "red=0,0,1 green=1,42,43 turn=red");
}

TEST(a_handicap_takes_only_the_pieces_and_seats_that_there_are) {
    assert_start("red=two-home", 2, false, "red=1,42 green=0,0 turn=red");
    assert_start("red=home blue=out", 1, false, "red=1 green=0 turn=red");
}

TEST(other_positions_are_no_opening) {
    const char *others[] = {"red=0,2 green=0,0 turn=red", "red=0,42 green=0,0 turn=red",
                            "red=1,41 green=0,0 turn=red", "red=0,0 green=0,0 turn=red missed=1"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        Position position;
        Problem problem;
        assert_true(notation_read_position(others[i], &(Rules){0}, &position, &problem));
        assert_false(position_is_opening(&position));
    }
}

TEST(a_wrong_handicap_is_refused) {
    const char *wrong[] = {"red", "red=", "red=won", "pink=out", "red=out red=home"};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        Handicaps handicaps;
        Problem problem;
        assert_false(notation_read_handicaps(wrong[i], &handicaps, &problem));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handicap_is_a_start_position_that_can_be_recognised),
        cmocka_unit_test(a_handicap_takes_only_the_pieces_and_seats_that_there_are),
        cmocka_unit_test(other_positions_are_no_opening),
        cmocka_unit_test(a_wrong_handicap_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
