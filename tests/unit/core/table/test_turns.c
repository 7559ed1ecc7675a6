#include "tables.h"

/* Hands that give one die and one move, and note what they were asked. */
typedef struct {
    int die;
    Move move;
    Colour asked_for;
    size_t asked_nth;
} Script;

static int scripted_roll(void *context, Colour colour, size_t nth) {
    Script *script = context;
    script->asked_for = colour;
    script->asked_nth = nth;
    return script->die;
}

static Move scripted_move(void *context, __attribute__((unused)) const Table *table) {
    return ((Script *)context)->move;
}

static bool advance(Table *table, Script *script) {
    return table_advance(table, &(TurnCallbacks){script, scripted_roll, scripted_move, 0});
}

TEST(a_roll_is_owed_its_move_even_when_that_is_forced) {
    Table table = table_at("", "red=0,5 green=0,0 turn=red");
    assert_int_equal(table_moves(&table).count, 0);
    assert_true(table_roll(&table, 3));
    assert_int_equal(table_pending(&table), PENDING_MOVE);
    assert_int_equal(table_move(&table, STEP_BASE), REFUSAL_NEEDS_SIX);
    assert_int_equal(table_move(&table, 6), REFUSAL_NO_PIECE);
    assert_table(&table, "red=0,5 green=0,0 turn=red");
    assert_int_equal(table_move(&table, 5), REFUSAL_NONE);
    assert_table(&table, "red=0,8 green=0,0 turn=green");
    assert_int_equal(table_pending(&table), PENDING_ROLL);
    table_free(&table);
}

TEST(a_roll_without_a_move_passes_at_once) {
    Table table = table_at("", "red=0 green=0 turn=red");
    assert_true(table_roll(&table, 3));
    assert_table(&table, "red=0 green=0 turn=red missed=1");
    assert_true(move_is_pass(table_event(&table, 0).move));
    table_free(&table);
}

TEST(opening_a_record_passes_an_owed_roll_without_a_move) {
    Setup setup = setup_at("", "red=0 green=0 turn=red");
    Record record = {.start = setup.position, .pending_die = 2};
    Table table;
    assert_true(table_open(&table, &record));
    assert_table(&table, "red=0 green=0 turn=red missed=1");
    assert_int_equal(table.counts[COLOUR_RED].rolls, 1);
    table_free(&table);
}

TEST(the_loop_plays_bots_and_stops_at_a_person) {
    Table table = table_at("", "red=0 green=0 turn=green");
    Script script = {.die = 6, .move = {.from = 0, .to = 1}};
    assert_true(advance(&table, &script));
    assert_true(advance(&table, &script));
    script = (Script){.die = 2, .move = {.from = 1, .to = 3}};
    assert_true(advance(&table, &script));
    assert_int_equal(script.asked_for, COLOUR_GREEN);
    assert_int_equal(script.asked_nth, 2);
    assert_true(advance(&table, &script));
    assert_false(advance(&table, &script));
    assert_table(&table, "red=0 green=3 turn=red");
    table_free(&table);
}

TEST(the_loop_waits_for_a_die_and_for_a_legal_move) {
    Table table = table_at("", "red=0 green=7 turn=green");
    assert_false(advance(&table, &(Script){0}));
    assert_true(advance(&table, &(Script){.die = 2}));
    assert_false(advance(&table, &(Script){0}));
    assert_false(advance(&table, &(Script){.move = {.from = 8, .to = 10}}));
    assert_int_equal(table_pending(&table), PENDING_MOVE);
    assert_table(&table, "red=0 green=7 turn=green");
    table_free(&table);
}

TEST(a_capture_is_told_and_counted_for_both) {
    Table table = table_at("", "red=20 green=3 turn=red");
    roll_and_move(&table, 3, 20);
    Event event = table_event(&table, 0);
    assert_int_equal(event.colour, COLOUR_RED);
    assert_int_equal(event.victim, COLOUR_GREEN);
    assert_string_equal(notation_position(&event.before).text, "red=20 green=3 turn=red");
    assert_string_equal(notation_position(&event.after).text, "red=23 green=0 turn=green");
    assert_int_equal(table.counts[COLOUR_RED].captures, 1);
    assert_int_equal(table.counts[COLOUR_RED].captured, 0);
    assert_int_equal(table.counts[COLOUR_GREEN].captured, 1);
    table_free(&table);
}

TEST(the_wait_for_a_six_is_counted_for_each_seat) {
    Table table = table_at("", "red=0 green=0 turn=red");
    static const int DICE[] = {1, 2, 2, 5, 5, 5, 4, 6};
    for (size_t i = 0; i < sizeof DICE / sizeof DICE[0]; i++) {
        assert_true(table_roll(&table, DICE[i]));
    }
    const SeatCounts *red = &table.counts[COLOUR_RED];
    assert_int_equal(red->rolls, 5);
    assert_int_equal(red->faces[2], 2);
    assert_int_equal(red->since_six, 0);
    assert_int_equal(red->longest_without_six, 4);
    assert_int_equal(table.counts[COLOUR_GREEN].since_six, 3);
    table_free(&table);
}

TEST(the_last_choice_is_found_behind_forced_moves_and_passes) {
    Table table = table_at("", "red=0,5 green=0,40 turn=red");
    roll_and_move(&table, 6, 5);
    roll_and_move(&table, 1, 11);
    assert_true(table_roll(&table, 5));
    size_t index = 0;
    assert_true(table_last_move(&table, table_people(&table), false, &index));
    assert_int_equal(index, 1);
    assert_true(table_last_move(&table, table_people(&table), true, &index));
    assert_int_equal(index, 0);
    assert_false(table_last_move(&table, colour_bit(COLOUR_GREEN), false, &index));
    table_free(&table);
}

TEST(undo_keeps_the_die_and_takes_back_the_counts) {
    Table table = table_at("", "red=5,20 green=0,3 turn=red");
    roll_and_move(&table, 3, 20);
    assert_true(table_roll(&table, 6));
    assert_true(table_undo_move(&table, 0));
    assert_table(&table, "red=5,20 green=0,3 turn=red");
    assert_int_equal(table.record.pending_die, 3);
    assert_int_equal(table.counts[COLOUR_RED].rolls, 1);
    assert_int_equal(table.counts[COLOUR_RED].captures, 0);
    assert_int_equal(table.counts[COLOUR_GREEN].rolls, 0);

    assert_true(table_undo_roll(&table));
    assert_int_equal(table_pending(&table), PENDING_ROLL);
    assert_false(table_undo_roll(&table));
    assert_string_equal(record_header(&table.record, "undos"), "2");
    table_free(&table);
}

TEST(a_game_that_ended_early_owes_nothing_until_an_undo) {
    Table table = table_at("", "red=5 green=0 turn=red");
    roll_and_move(&table, 1, 5);
    assert_true(table_end(&table));
    assert_false(table_bot_to_play(&table));
    assert_true(record_is_finished(&table.record));
    assert_true(table_undo_move(&table, 0));
    assert_int_equal(table_pending(&table), PENDING_MOVE);
    assert_false(record_is_finished(&table.record));
    table_free(&table);
}

TEST(a_full_record_takes_no_more_rolls) {
    Table table = table_at("", "red=0 green=0 turn=red");
    for (int roll = 0; roll < RECORD_MAX_ROLLS; roll++) {
        assert_true(table_roll(&table, 1));
    }
    assert_false(table_roll(&table, 6));
    assert_int_equal(table_pending(&table), PENDING_ROLL);
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roll_is_owed_its_move_even_when_that_is_forced),
        cmocka_unit_test(a_roll_without_a_move_passes_at_once),
        cmocka_unit_test(opening_a_record_passes_an_owed_roll_without_a_move),
        cmocka_unit_test(the_loop_plays_bots_and_stops_at_a_person),
        cmocka_unit_test(the_loop_waits_for_a_die_and_for_a_legal_move),
        cmocka_unit_test(a_capture_is_told_and_counted_for_both),
        cmocka_unit_test(the_wait_for_a_six_is_counted_for_each_seat),
        cmocka_unit_test(the_last_choice_is_found_behind_forced_moves_and_passes),
        cmocka_unit_test(undo_keeps_the_die_and_takes_back_the_counts),
        cmocka_unit_test(a_game_that_ended_early_owes_nothing_until_an_undo),
        cmocka_unit_test(a_full_record_takes_no_more_rolls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
