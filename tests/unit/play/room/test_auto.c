#include "family.h"
#include "play/game/auto.h"

#include <stdlib.h>

#define PAIR "{'seats': {'red': 'human', 'green': 'human', 'blue': 'bot:greedy'}, 'pieces': 2"

/* Returns how many steps the people had to take. */
static size_t play_out(void) {
    size_t steps = 0;
    for (; !room_is_over(family.room); steps++) {
        family_step(family.room->setup.seats[game_turn(&family.room->game)].name);
    }
    return steps;
}

static size_t choices_of_people(const Table *table) {
    size_t choices = 0;
    for (size_t i = 0; i < table->record.roll_count; i++) {
        const Roll *roll = &table->record.rolls[i];
        int count = moves_legal(&table->record.rules, &table->history[i], roll->die).count;
        choices += count > 1 && colour_in(table_people(table), roll->colour);
    }
    return choices;
}

TEST(a_game_over_days_takes_one_step_a_choice_and_has_the_same_record) {
    family_start(PAIR "}");
    size_t by_hand = play_out();
    char *expected = room_record(family.room);
    family_close(NULL);

    family_start(PAIR ", 'days': true}");
    family.here = 0;
    size_t steps = play_out();
    char *record = room_record(family.room);
    assert_string_equal(record, expected);
    assert_int_equal(steps, choices_of_people(&family.room->game.table));
    assert_true(steps > 0 && steps < by_hand);
    free(record);
    free(expected);
}

TEST(it_is_turned_on_and_off_and_leaves_an_undone_move_alone) {
    family_start(
        "{'seats': {'red': 'human', 'green': 'human'}, 'position': 'red=5 green=5 turn=red'}");
    assert_ok(family_act("red", "{'action': 'auto', 'on': true}"));
    assert_true(family.room->game.table.record.roll_count > 0);
    assert_int_equal(game_turn(&family.room->game), COLOUR_GREEN);
    assert_ok(family_act("red", "{'action': 'undo'}"));
    assert_ok(family_act("green", "{'action': 'undo'}"));
    assert_int_equal(game_wait(&family.room->game), WAIT_MOVE);

    assert_ok(family_act("red", "{'action': 'auto', 'on': false}"));
    assert_ok(family_act("green", "{'action': 'auto', 'on': true}"));
    family_step("red");
    assert_int_equal(game_turn(&family.room->game), COLOUR_RED);
    assert_int_equal(game_wait(&family.room->game), WAIT_ROLL);
}

TEST(it_is_offered_after_eight_rolls_without_a_choice) {
    family_start("{'seats': {'red': 'human', 'green': 'bot:greedy'}, 'pieces': 1}");
    const Table *table = &family.room->game.table;
    while (table->counts[COLOUR_RED].rolls < 8 || table_pending(table) != PENDING_ROLL) {
        assert_false(auto_is_worth_offering(table));
        family_step("red");
        table = &family.room->game.table;
    }
    assert_true(auto_is_worth_offering(table));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAMILY_TEST(a_game_over_days_takes_one_step_a_choice_and_has_the_same_record),
        FAMILY_TEST(it_is_turned_on_and_off_and_leaves_an_undone_move_alone),
        FAMILY_TEST(it_is_offered_after_eight_rolls_without_a_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
