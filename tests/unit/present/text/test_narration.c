#include "core/rules/notation.h"
#include "present/text/narration.h"
#include "unit.h"

#include <string.h>

static Table table_at(const char *position) {
    Setup setup = setup_default();
    setup.seats[COLOUR_RED] = (Seat){SEAT_PERSON, "Ana"};
    setup.seats[COLOUR_GREEN] = (Seat){SEAT_BOT, "easy"};
    setup.has_position = true;
    assert_true(notation_read_position(position, &setup.rules, &setup.position, &(Problem){0}));
    Table table;
    assert_true(table_start(&table, &setup));
    return table;
}

/* What Ana's roll of `die` does, with her first legal move. */
static Text told(Language language, const char *position, int die) {
    Table table = table_at(position);
    assert_true(table_roll(&table, die));
    if (table_pending(&table) == PENDING_MOVE) {
        table_move(&table, table_moves(&table).moves[0].from);
    }
    Event event = table_event(&table, 0);
    table_free(&table);
    return narrate_event(language, "Ana", &event);
}

TEST(each_kind_of_roll_has_its_sentence) {
    static const struct {
        const char *position;
        int die;
        const char *sentence;
    } ROLLS[] = {
        {"red=0 green=0 turn=red", 2, "Ana needs a six."},
        {"red=0 green=0 turn=red", 6, "Ana leaves the base."},
        {"red=0 green=21 turn=red", 6, "Ana enters and captures a green piece."},
        {"red=5 green=0 turn=red", 1, "Ana moves 1 square."},
        {"red=40 green=0 turn=red", 2, "Ana has no move."},
        {"red=0,40 green=0,0 turn=red", 2, "Ana goes into home."},
        {"red=0,41 green=0,0 turn=red", 1, "Ana moves deeper into home."},
        {"red=40 green=0 turn=red", 1, "Ana brings the last piece home!"},
    };
    for (size_t i = 0; i < sizeof ROLLS / sizeof ROLLS[0]; i++) {
        Text english = told(LANGUAGE_ENGLISH, ROLLS[i].position, ROLLS[i].die);
        assert_string_equal(english.text, ROLLS[i].sentence);
        assert_string_not_equal(told(LANGUAGE_SERBIAN_LATIN, ROLLS[i].position, ROLLS[i].die).text,
                                english.text);
    }
}

TEST(a_capture_is_told_in_three_languages) {
    static const char POSITION[] = "red=20 green=3 turn=red";
    assert_string_equal(told(LANGUAGE_ENGLISH, POSITION, 3).text, "Ana captures a green piece.");
    assert_string_equal(told(LANGUAGE_SERBIAN_LATIN, POSITION, 3).text,
                        "Ana jede zelenu figuricu.");
    assert_string_equal(told(LANGUAGE_SERBIAN_CYRILLIC, POSITION, 3).text,
                        "Ana једе зелену фигурицу.");
}

TEST(every_refusal_has_its_own_reason_in_each_language) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (Refusal refusal = 1; refusal < REFUSAL_COUNT; refusal++) {
            for (Refusal other = 0; other < refusal; other++) {
                assert_string_not_equal(narrate_refusal(language, refusal),
                                        narrate_refusal(language, other));
            }
        }
    }
}

TEST(a_roll_without_a_move_gives_each_reason_once) {
    Table table = table_at("red=0,0,40,44 green=0,0,0,0 turn=red");
    assert_string_equal(
        narrate_no_move(LANGUAGE_ENGLISH, &table.record.rules, &table.position, 5).text,
        "Home needs an exact count. You need a six to leave the base.");
    table_free(&table);
}

TEST(the_prompt_tells_of_tries_and_of_a_bonus_roll) {
    Table table = table_at("red=0 green=0 turn=red");
    assert_true(table_roll(&table, 1));
    assert_string_equal(narrate_roll_prompt(LANGUAGE_ENGLISH, &table).text,
                        "You need a six. 2 tries left.");
    assert_true(table_roll(&table, 6));
    table_move(&table, STEP_BASE);
    assert_string_equal(narrate_roll_prompt(LANGUAGE_ENGLISH, &table).text,
                        "That was a six! Roll again.");
    table_free(&table);
}

TEST(only_a_finished_game_has_a_winner) {
    Table table = table_at("red=3 green=40 turn=green");
    assert_true(table_roll(&table, 1));
    table_move(&table, 40);
    assert_string_equal(narrate_result(LANGUAGE_SERBIAN_LATIN, &table).text, "Pobeđuje Meda!");
    assert_true(table_undo_move(&table, 0));
    assert_true(table_end(&table));
    assert_string_equal(narrate_result(LANGUAGE_ENGLISH, &table).text,
                        "Ended early. In the lead: Meda");
    table_free(&table);
}

TEST(nobody_leads_where_all_are_level) {
    Table table = table_at("red=0 green=0 turn=red");
    assert_true(table_end(&table));
    assert_string_equal(narrate_result(LANGUAGE_ENGLISH, &table).text,
                        "Ended early, with everyone level.");
    table_free(&table);
}

TEST(a_wait_for_a_six_is_given_its_odds) {
    assert_string_equal(narrate_wait_for_six(LANGUAGE_ENGLISH, 14).text,
                        "No six in 14 rolls. A fair die does that 1 time in 13.");
    assert_non_null(strstr(narrate_wait_for_six(LANGUAGE_ENGLISH, 2).text, "often"));
    assert_non_null(strstr(narrate_wait_for_six(LANGUAGE_ENGLISH, 100000).text, "almost never"));
}

TEST(a_tip_is_told_once_where_it_applies) {
    Table table = table_at("red=5,20 green=0,3 turn=red");
    const Rules *rules = &table.record.rules;
    unsigned seen = 0;
    assert_null(narrate_tip(LANGUAGE_ENGLISH, rules, &table.position, 2, &seen));
    assert_string_equal(narrate_tip(LANGUAGE_ENGLISH, rules, &table.position, 3, &seen),
                        "You may capture, but you do not have to.");
    assert_null(narrate_tip(LANGUAGE_ENGLISH, rules, &table.position, 3, &seen));
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_roll_has_its_sentence),
        cmocka_unit_test(a_capture_is_told_in_three_languages),
        cmocka_unit_test(every_refusal_has_its_own_reason_in_each_language),
        cmocka_unit_test(a_roll_without_a_move_gives_each_reason_once),
        cmocka_unit_test(the_prompt_tells_of_tries_and_of_a_bonus_roll),
        cmocka_unit_test(only_a_finished_game_has_a_winner),
        cmocka_unit_test(nobody_leads_where_all_are_level),
        cmocka_unit_test(a_wait_for_a_six_is_given_its_odds),
        cmocka_unit_test(a_tip_is_told_once_where_it_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
