#include "tables.h"

Setup setup_at(const char *rules, const char *position) {
    Problem problem;
    Setup setup = setup_default();
    setup.has_position = true;
    assert_true(notation_read_rules(rules, &setup.rules, &problem));
    assert_true(notation_read_position(position, &setup.rules, &setup.position, &problem));
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        if (colour_in(setup.position.seats, colour)) {
            const char *seat = colour == COLOUR_RED ? "Ana" : "bot:greedy";
            assert_true(seat_read(seat, &setup.seats[colour], &problem));
        }
    }
    return setup;
}

Table table_at(const char *rules, const char *position) {
    Setup setup = setup_at(rules, position);
    Table table;
    assert_true(table_start(&table, &setup));
    return table;
}

void roll_and_move(Table *table, int die, Step from) {
    assert_true(table_roll(table, die));
    assert_int_equal(table_move(table, from), REFUSAL_NONE);
}
