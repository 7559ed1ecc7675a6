/* Every value of every house rule, and the settings that shorten a game. */
#include "game.h"

static int tries(const char *rules, const char *position) {
    Game game = game_of(rules, position);
    return position_tries_left(&game.rules, &game.position);
}

static Notation moves(const char *rules, const char *position, int die) {
    Game game = game_of(rules, position);
    return legal_moves(&game, die);
}

TEST(tries_base_gives_three_only_with_all_in_the_base) {
    assert_int_equal(tries("tries=base", "red=0,0 blue=0,0 turn=red"), 3);
    assert_int_equal(tries("tries=base", "red=0,42 blue=0,0 turn=red"), 1);
}

TEST(tries_opening_gives_three_only_until_the_first_piece_has_entered) {
    Game game = game_of("tries=opening", "red=0,9 blue=0,0 turn=blue");
    assert_tries_left(&game, 3);
    play(&game, 6, "0-1");
    play(&game, 1, "1-2");
    play(&game, 3, "9x12");
    assert_position(&game, "red=0,12 blue=0,0 turn=blue returned=blue");
    assert_tries_left(&game, 1);
    play(&game, 6, "0-1");
    assert_position(&game, "red=0,12 blue=0,1 turn=blue");
}

TEST(tries_stuck_gives_three_when_nothing_could_move) {
    assert_int_equal(tries("tries=stuck", "red=0,0,0,0 blue=0,0,0,0 turn=red"), 3);
    assert_int_equal(tries("tries=stuck", "red=0,0,43,44 blue=0,0,0,0 turn=red"), 3);
    assert_int_equal(tries("tries=stuck", "red=0,42 blue=0,0 turn=red"), 3);
    assert_int_equal(tries("tries=stuck", "red=0,0,42,44 blue=0,0,0,0 turn=red"), 1);
    assert_int_equal(tries("tries=stuck", "red=0,0,42,43 blue=0,0,0,0 turn=red"), 1);
    assert_int_equal(tries("tries=stuck", "red=0,40,43,44 blue=0,0,0,0 turn=red"), 1);
}

TEST(tries_one_never_gives_three) {
    Game game = game_of("tries=one", "red=0,0 blue=0,0 turn=red");
    play(&game, 2, "-");
    assert_position(&game, "red=0,0 blue=0,0 turn=blue");
}

TEST(enter_optional_leaves_the_choice) {
    assert_string_equal(moves("enter=optional", "red=0,9 blue=0,0 turn=red", 6).text, "0-1 9-15");
}

TEST(enter_forced_makes_a_six_enter_if_it_can) {
    assert_string_equal(moves("enter=forced", "red=0,9 blue=0,0 turn=red", 6).text, "0-1");
    assert_string_equal(moves("enter=forced", "red=0,1,9 blue=0,0,0 turn=red", 6).text, "1-7 9-15");
}

TEST(clear_optional_lets_a_piece_stay_on_start) {
    assert_string_equal(moves("clear=optional", "red=0,1,9 blue=0,0,0 turn=red", 2).text,
                        "1-3 9-11");
}

TEST(clear_forced_moves_the_piece_on_start_while_another_waits) {
    assert_string_equal(moves("clear=forced", "red=0,1,9 blue=0,0,0 turn=red", 2).text, "1-3");
    assert_string_equal(moves("clear=forced", "red=1,9 blue=0,0 turn=red", 2).text, "1-3 9-11");
    assert_string_equal(moves("clear=forced", "red=0,1,3,9 blue=0,0,0,0 turn=red", 2).text,
                        "3-5 9-11");
}

TEST(capture_optional_leaves_the_choice) {
    assert_string_equal(moves("capture=optional", "red=2,9 blue=0,2 turn=red", 3).text, "2-5 9x12");
}

TEST(capture_forced_leaves_only_the_captures) {
    const char *position = "red=2,9,20 blue=0,2,13 turn=red";
    assert_string_equal(moves("capture=forced", position, 3).text, "9x12 20x23");
    assert_string_equal(moves("capture=forced", position, 1).text, "2-3 9-10 20-21");
}

TEST(forced_rules_narrow_in_the_order_enter_clear_capture) {
    const char *all = "enter=forced clear=forced capture=forced";
    assert_string_equal(moves(all, "red=0,9 blue=0,5 turn=red", 6).text, "0-1");
    assert_string_equal(moves(all, "red=0,1,9 blue=0,0,5 turn=red", 6).text, "1-7");
    assert_string_equal(moves(all, "red=0,1,7,9 blue=0,0,0,5 turn=red", 6).text, "9x15");
}

TEST(home_wall_stops_a_jump) {
    assert_string_equal(moves("home=wall", "red=0,0,40,41 blue=0,0,0,0 turn=red", 4).text, "-");
}

TEST(home_jump_allows_a_jump_but_no_sharing) {
    const char *position = "red=0,40,41,42 blue=0,0,0,0 turn=red";
    assert_string_equal(moves("home=jump", position, 3).text, "40-43 41-44");
    assert_string_equal(moves("home=jump", position, 1).text, "42-43");
}

TEST(start_open_allows_a_capture_on_start) {
    assert_string_equal(moves("start=open", "red=9 blue=1 turn=red", 2).text, "9x11");
}

TEST(start_safe_protects_only_a_piece_on_its_own_start) {
    assert_string_equal(moves("start=safe", "red=9 blue=1 turn=red", 2).text, "-");
    assert_string_equal(moves("start=safe", "red=9 blue=1 turn=red", 3).text, "9-12");
    assert_string_equal(moves("start=safe", "red=9 blue=0 yellow=21 turn=red", 2).text, "9x11");
    assert_string_equal(moves("start=safe", "red=0 blue=31 turn=red", 6).text, "0x1");
}

TEST(finish_winner_ends_with_the_first_seat_home) {
    Game game = game_of("finish=winner", "red=40 blue=5 green=5 turn=red");
    play(&game, 1, "40-41");
    assert_position(&game, "red=41 blue=5 green=5 done=red");
}

TEST(finish_places_goes_on_until_one_seat_is_left) {
    Game game = game_of("finish=places", "red=39 blue=7 green=35 turn=green");
    play(&game, 6, "35-41");
    assert_position(&game, "red=39 blue=7 green=41 turn=red done=green");
    play(&game, 1, "39-40");
    play(&game, 1, "7-8");
    play(&game, 1, "40-41");
    assert_position(&game, "red=41 blue=8 green=41 done=green,red");
    int places[COLOUR_COUNT];
    position_places(&game.position, places);
    assert_memory_equal(places, ((int[COLOUR_COUNT]){2, 3, 1, 0}), sizeof places);
}

TEST(unfinished_seats_are_placed_by_pieces_in_home_and_then_by_steps) {
    Game game = game_of("", "red=38,39 blue=0,41 green=38,39 yellow=5,6 turn=red");
    int places[COLOUR_COUNT];
    position_places(&game.position, places);
    assert_memory_equal(places, ((int[COLOUR_COUNT]){2, 1, 2, 4}), sizeof places);
}

TEST(with_fewer_pieces_home_has_as_many_squares) {
    assert_string_equal(moves("", "red=40 blue=0 turn=red", 1).text, "40-41");
    assert_string_equal(moves("", "red=40 blue=0 turn=red", 2).text, "-");
    assert_string_equal(moves("", "red=0,40 blue=0,0 turn=red", 2).text, "40-42");
    assert_string_equal(moves("", "red=0,40 blue=0,0 turn=red", 3).text, "-");
    assert_string_equal(moves("", "red=0,0,40 blue=0,0,0 turn=red", 3).text, "40-43");
    assert_string_equal(moves("", "red=0,0,40 blue=0,0,0 turn=red", 4).text, "-");
}

TEST(a_head_start_puts_one_piece_of_each_seat_on_start) {
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    Game game = {.position = position_opening(seats, 3, true, COLOUR_GREEN)};
    assert_position(&game, "red=0,0,1 green=0,0,1 turn=green");
    assert_tries_left(&game, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tries_base_gives_three_only_with_all_in_the_base),
        cmocka_unit_test(tries_opening_gives_three_only_until_the_first_piece_has_entered),
        cmocka_unit_test(tries_stuck_gives_three_when_nothing_could_move),
        cmocka_unit_test(tries_one_never_gives_three),
        cmocka_unit_test(enter_optional_leaves_the_choice),
        cmocka_unit_test(enter_forced_makes_a_six_enter_if_it_can),
        cmocka_unit_test(clear_optional_lets_a_piece_stay_on_start),
        cmocka_unit_test(clear_forced_moves_the_piece_on_start_while_another_waits),
        cmocka_unit_test(capture_optional_leaves_the_choice),
        cmocka_unit_test(capture_forced_leaves_only_the_captures),
        cmocka_unit_test(forced_rules_narrow_in_the_order_enter_clear_capture),
        cmocka_unit_test(home_wall_stops_a_jump),
        cmocka_unit_test(home_jump_allows_a_jump_but_no_sharing),
        cmocka_unit_test(start_open_allows_a_capture_on_start),
        cmocka_unit_test(start_safe_protects_only_a_piece_on_its_own_start),
        cmocka_unit_test(finish_winner_ends_with_the_first_seat_home),
        cmocka_unit_test(finish_places_goes_on_until_one_seat_is_left),
        cmocka_unit_test(unfinished_seats_are_placed_by_pieces_in_home_and_then_by_steps),
        cmocka_unit_test(with_fewer_pieces_home_has_as_many_squares),
        cmocka_unit_test(a_head_start_puts_one_piece_of_each_seat_on_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
