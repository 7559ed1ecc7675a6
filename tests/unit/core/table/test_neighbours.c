#include "core/table/neighbours.h"
#include "tables.h"

static Neighbours near_red(const char *position, Step step) {
    Table table = table_at("", position);
    Neighbours near = neighbours_of(&table.position, COLOUR_RED, step);
    table_free(&table);
    return near;
}

static void assert_neighbour(Neighbour found, Colour colour, int offset) {
    assert_int_equal(found.colour, colour);
    assert_int_equal(found.offset, offset);
}

TEST(opponents_within_a_roll_are_near_and_own_pieces_are_not) {
    Neighbours near = near_red("red=20,21 blue=3,4 green=6,7 turn=red", 20);
    assert_int_equal(near.count, 2);
    assert_neighbour(near.pieces[0], COLOUR_BLUE, -6);
    assert_neighbour(near.pieces[1], COLOUR_GREEN, 6);
}

TEST(behind_reaches_back_past_the_own_start) {
    Neighbours near = near_red("red=2 green=19 turn=red", 2);
    assert_int_equal(near.count, 1);
    assert_neighbour(near.pieces[0], COLOUR_GREEN, -3);
}

TEST(nobody_is_ahead_past_the_turning_or_near_a_piece_off_the_track) {
    const char *position = "red=0,39,41 green=0,0,21 turn=red";
    assert_int_equal(near_red(position, 39).count, 0);
    assert_int_equal(near_red(position, STEP_BASE).count, 0);
    assert_int_equal(near_red(position, 41).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opponents_within_a_roll_are_near_and_own_pieces_are_not),
        cmocka_unit_test(behind_reaches_back_past_the_own_start),
        cmocka_unit_test(nobody_is_ahead_past_the_turning_or_near_a_piece_off_the_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
