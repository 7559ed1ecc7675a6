/* What short, usual and long mean for each number of players. */
#include "play/game/lengths.h"
#include "unit.h"

static Setup setup_of(int seats) {
    Setup setup = setup_default();
    for (int colour = 0; colour < seats; colour++) {
        setup.seats[colour] = (Seat){SEAT_PERSON, "Ana"};
    }
    rules_fit_board(&setup.rules, setup_seats(&setup));
    return setup;
}

static void assert_length(const Setup *setup, Length length, int pieces, int finish) {
    Setup changed = length_apply(setup, length);
    assert_int_equal(changed.pieces, pieces);
    assert_int_equal(changed.rules.value[RULE_FINISH], finish);
    assert_int_equal(length_of(&changed), length);
}

TEST(four_play_long_for_places) {
    Setup setup = setup_of(4);
    assert_length(&setup, LENGTH_SHORT, 2, FINISH_WINNER);
    assert_length(&setup, LENGTH_USUAL, 4, FINISH_WINNER);
    assert_length(&setup, LENGTH_LONG, 4, FINISH_PLACES);
}

TEST(among_five_or_six_four_pieces_are_long) {
    for (int seats = 5; seats <= COLOUR_COUNT; seats++) {
        Setup setup = setup_of(seats);
        assert_length(&setup, LENGTH_SHORT, 2, FINISH_WINNER);
        assert_length(&setup, LENGTH_USUAL, 3, FINISH_WINNER);
        assert_length(&setup, LENGTH_LONG, 4, FINISH_WINNER);
    }
}

TEST(two_teams_have_no_places_to_play_for) {
    Setup setup = setup_of(4);
    setup.rules.value[RULE_TEAMS] = TEAMS_PAIRS;
    setup.rules.value[RULE_FINISH] = FINISH_PLACES;
    assert_int_equal(lengths_offered(&setup), 2);
    assert_int_equal(length_of(&setup), LENGTH_USUAL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_play_long_for_places),
        cmocka_unit_test(among_five_or_six_four_pieces_are_long),
        cmocka_unit_test(two_teams_have_no_places_to_play_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
