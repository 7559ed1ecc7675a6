#include "core/table/praise.h"
#include "tables.h"

static void assert_praise(const Table *table, Colour colour, PraiseKind kind, size_t count) {
    Praise praise[COLOUR_COUNT];
    praise_seats(table, praise);
    assert_int_equal(praise[colour].kind, kind);
    assert_int_equal(praise[colour].count, count);
}

TEST(before_any_roll_no_deed_is_claimed) {
    Table table = table_at("", "red=0,41 blue=0,3 green=0,0 yellow=0,0 turn=red");
    assert_true(table_end(&table));
    for (Colour colour = COLOUR_RED; colour <= COLOUR_YELLOW; colour++) {
        assert_praise(&table, colour, PRAISE_COMPANY + colour, 1);
    }
    table_free(&table);
}

TEST(a_capture_and_the_comeback_from_it_are_both_praised) {
    Table table = table_at("", "red=20 green=3 turn=red");
    roll_and_move(&table, 3, 20);
    roll_and_move(&table, 6, STEP_BASE);
    assert_praise(&table, COLOUR_RED, PRAISE_CAPTURES, 1);
    assert_praise(&table, COLOUR_GREEN, PRAISE_COMEBACKS, 1);
    table_free(&table);
}

TEST(the_longest_run_of_sixes_counts) {
    Table table = table_at("", "red=1 green=12 turn=red");
    roll_and_move(&table, 6, 1);
    roll_and_move(&table, 1, 7);
    roll_and_move(&table, 4, 12);
    roll_and_move(&table, 6, 8);
    roll_and_move(&table, 6, 14);
    roll_and_move(&table, 6, 20);
    assert_praise(&table, COLOUR_RED, PRAISE_SIX_RUN, 3);
    assert_praise(&table, COLOUR_GREEN, PRAISE_SQUARES, 4);
    table_free(&table);
}

TEST(nobody_is_first_home_where_a_piece_began_there) {
    Table fresh = table_at("", "red=0,40 green=0,3 turn=red");
    Table late = table_at("", "red=0,40 green=0,42 turn=red");
    roll_and_move(&fresh, 1, 40);
    roll_and_move(&late, 1, 40);
    assert_praise(&fresh, COLOUR_RED, PRAISE_FIRST_HOME, 1);
    assert_praise(&late, COLOUR_RED, PRAISE_HOME, 1);
    table_free(&fresh);
    table_free(&late);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_any_roll_no_deed_is_claimed),
        cmocka_unit_test(a_capture_and_the_comeback_from_it_are_both_praised),
        cmocka_unit_test(the_longest_run_of_sixes_counts),
        cmocka_unit_test(nobody_is_first_home_where_a_piece_began_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
