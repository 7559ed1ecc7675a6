/* What the project decides where the traditional rules are silent. */
#include "core/rules/opening.h"
#include "game.h"

TEST(three_tries_come_back_whenever_all_pieces_are_in_the_base) {
    Game game = game_of("", "red=0,12 blue=0,5 turn=red");
    play(&game, 3, "12x15");
    assert_tries_left(&game, 3);
}

TEST(a_piece_in_home_means_one_try) {
    Game game = game_of("", "red=0,0,0,0 blue=0,0,0,44 turn=blue");
    play(&game, 5, "-");
    assert_turn(&game, COLOUR_RED);
}

TEST(own_pieces_never_share_a_track_square) {
    Game game = game_of("", "red=0,0,20,25 blue=0,0,0,0 turn=red");
    assert_moves(&game, 5, "25-30");
}

TEST(a_six_that_cannot_be_played_still_earns_a_roll) {
    Game game = game_of("", "red=39,42 blue=0,0 turn=red");
    play(&game, 6, "-");
    assert_position(&game, "red=39,42 blue=0,0 turn=red");
}

TEST(entering_captures_an_opponent_on_start) {
    Game game = game_of("", "red=0,11 blue=0,0 turn=blue");
    play(&game, 6, "0x1");
    assert_position(&game, "red=0,0 blue=0,1 turn=blue");
}

TEST(a_six_and_its_bonus_roll_are_played_one_after_the_other) {
    /* The sum would get from 10 to 18, but the six alone lands on an own piece. */
    Game game = game_of("", "red=10,16 blue=0,0 turn=red");
    assert_moves(&game, 6, "16-22");
    play(&game, 6, "16-22");
    assert_moves(&game, 2, "10-12 22-24");
}

TEST(a_winning_six_ends_the_game) {
    Game game = game_of("", "red=35,42 blue=0,0 turn=red");
    play(&game, 6, "35-41");
    assert_position(&game, "red=41,42 blue=0,0 done=red");
    assert_tries_left(&game, 0);
}

static void roll(Opening *opening, Colour colour, int die) {
    assert_int_equal(opening->first, COLOUR_NONE);
    assert_int_equal(opening->next, colour);
    opening_roll(opening, die);
}

TEST(the_highest_roll_starts) {
    Opening opening = opening_begin(colour_bit(COLOUR_BLUE) | colour_bit(COLOUR_YELLOW));
    roll(&opening, COLOUR_BLUE, 2);
    roll(&opening, COLOUR_YELLOW, 3);
    assert_int_equal(opening.first, COLOUR_YELLOW);
    assert_int_equal(opening.next, COLOUR_NONE);
}

TEST(a_tie_below_the_highest_roll_does_not_matter) {
    Opening opening = opening_begin(0x7);
    roll(&opening, COLOUR_RED, 2);
    roll(&opening, COLOUR_BLUE, 4);
    roll(&opening, COLOUR_GREEN, 2);
    assert_int_equal(opening.first, COLOUR_BLUE);
}

TEST(only_those_who_tie_roll_again) {
    Opening opening = opening_begin(0xF);
    roll(&opening, COLOUR_RED, 4);
    roll(&opening, COLOUR_BLUE, 5);
    roll(&opening, COLOUR_GREEN, 5);
    roll(&opening, COLOUR_YELLOW, 5);
    roll(&opening, COLOUR_BLUE, 3);
    roll(&opening, COLOUR_GREEN, 1);
    roll(&opening, COLOUR_YELLOW, 3);
    roll(&opening, COLOUR_BLUE, 2);
    roll(&opening, COLOUR_YELLOW, 1);
    assert_int_equal(opening.first, COLOUR_BLUE);
    assert_int_equal(opening.round, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_tries_come_back_whenever_all_pieces_are_in_the_base),
        cmocka_unit_test(a_piece_in_home_means_one_try),
        cmocka_unit_test(own_pieces_never_share_a_track_square),
        cmocka_unit_test(a_six_that_cannot_be_played_still_earns_a_roll),
        cmocka_unit_test(entering_captures_an_opponent_on_start),
        cmocka_unit_test(a_six_and_its_bonus_roll_are_played_one_after_the_other),
        cmocka_unit_test(a_winning_six_ends_the_game),
        cmocka_unit_test(the_highest_roll_starts),
        cmocka_unit_test(a_tie_below_the_highest_roll_does_not_matter),
        cmocka_unit_test(only_those_who_tie_roll_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
