#include "talk.h"
#include "unit.h"

#include "ai/bots/bots.h"

#include <stdlib.h>
#include <string.h>

#define CHOICE "red=0,0,4,22 green=0,0,0,5 turn=red"
#define FINISHED "red=41 green=7 done=red"

static void assert_error(Answer answer, const char *mentioning) {
    if (strncmp(answer.text, "error ", strlen("error ")) != 0 ||
        strstr(answer.text, mentioning) == NULL) {
        fail_msg("expected an error about \"%s\", got \"%s\"", mentioning, answer.text);
    }
}

TEST(it_starts_without_a_position) {
    static const char *const LINES[] = {"show",    "moves 6", "play 6 0-1",
                                        "perft 1", "best 6",  "eval"};
    Engine engine = engine_begin();
    for (size_t i = 0; i < sizeof LINES / sizeof LINES[0]; i++) {
        assert_error(talk(&engine, "%s", LINES[i]), "no position");
    }
    assert_error(talk(&engine, "position red=0 turn=red"), "");
    assert_error(talk(&engine, "show"), "no position");
}

TEST(rules_replace_all_rules_and_clear_the_position) {
    Engine engine = talk_begin("capture=forced", CHOICE);
    assert_string_equal(talk(&engine, "moves 3").text, "22x25");
    assert_string_equal(talk(&engine, "rules home=jump").text, "ok");
    assert_error(talk(&engine, "show"), "no position");
    assert_string_equal(talk(&engine, "position " CHOICE).text, "ok");
    assert_string_equal(talk(&engine, "moves 3").text, "4-7 22x25");
}

TEST(an_error_says_why_and_changes_nothing) {
    static const char *const WRONG[][2] = {
        {"", "empty"},
        {" \t\r", "empty"},
        {"fly", "no command 'fly'"},
        {"eval nobody", "no bot"},
        {"eval hard now", "eval [BOT]"},
        {"eval greedy", "hard, expert and exact do"},
        {"rules capture=optional home=roof", "home=roof"},
        {"position", "position POSITION"},
        {"position red=3,3 green=0,0 turn=red", ""},
        {"show me", "expected 'show'"},
        {"moves", "moves DIE"},
        {"moves 0", "1 to 6"},
        {"moves 7", "1 to 6"},
        {"moves 3 4", "moves DIE"},
        {"play 3", "play DIE MOVE"},
        {"play 3 -", "22x25"},
        {"play 3 4-7", "forced"},
        {"play 2 22x25", "22x25"},
        {"play 3 22x25 now", "play DIE MOVE"},
        {"perft -1", "0 to 12"},
        {"perft 13", "0 to 12"},
        {"perft 18446744073709551617", "0 to 12"},
        {"best 3 nobody", "greedy"},
        {"best 3 bot:greedy", "no bot"},
        {"quit now", "expected 'quit'"},
        {"\x1b[2J\xff", "'?[2J?'"},
    };
    Engine engine = talk_begin("capture=forced", CHOICE);
    for (size_t i = 0; i < sizeof WRONG / sizeof WRONG[0]; i++) {
        assert_error(talk(&engine, "%s", WRONG[i][0]), WRONG[i][1]);
        assert_string_equal(talk(&engine, "show").text, CHOICE);
        assert_string_equal(talk(&engine, "moves 3").text, "22x25");
        assert_int_equal(engine.bot_answers, 0);
    }
}

TEST(a_finished_game_has_no_moves_and_one_leaf) {
    Engine engine = talk_begin("", FINISHED);
    assert_error(talk(&engine, "moves 1"), "over");
    assert_error(talk(&engine, "play 1 -"), "over");
    assert_error(talk(&engine, "best 1"), "over");
    assert_string_equal(talk(&engine, "show").text, FINISHED);
    assert_string_equal(talk(&engine, "perft 5").text, "1");
}

TEST(perft_counts_from_the_current_position) {
    Engine engine = talk_begin("", "red=0,0,0,0 green=0,0,0,0 turn=red");
    assert_string_equal(talk(&engine, "perft 0").text, "1");
    assert_string_equal(talk(&engine, "perft 6").text, "49512");
}

TEST(best_asks_the_named_bot_or_the_strongest_level) {
    Engine engine = talk_begin("", CHOICE);
    assert_string_equal(talk(&engine, "best 3 greedy").text, "22x25");
    for (int die = 1; die <= DIE_FACES; die++) {
        assert_string_equal(talk(&engine, "best %d", die).text,
                            talk(&engine, "best %d expert", die).text);
    }
    assert_string_equal(talk(&engine, "show").text, CHOICE);

    Engine stuck = talk_begin("", "red=0 green=0 turn=red");
    assert_string_equal(talk(&stuck, "best 2").text, "-");
    assert_error(talk(&stuck, "best 2 nobody"), "no bot");
}

TEST(eval_gives_each_seat_a_chance_to_six_decimals) {
    Engine engine = talk_begin("", CHOICE);
    Answer hard = talk(&engine, "eval hard");
    Answer expert = talk(&engine, "eval expert");
    assert_string_equal(talk(&engine, "eval").text, expert.text);
    assert_string_not_equal(hard.text, expert.text);
    assert_int_equal(strlen(expert.text), strlen("red=0.512300 green=0.487700"));
    float red = strtof(expert.text + strlen("red="), NULL);
    float green = strtof(expert.text + strlen("red=0.512300 green="), NULL);
    assert_true(red > green);
    assert_float_equal(red + green, 1, 1e-5F);
}

TEST(eval_is_certain_once_a_seat_has_won) {
    Engine over = talk_begin("", FINISHED);
    assert_string_equal(talk(&over, "eval").text, "red=1.000000 green=0.000000");
    Engine going_on = talk_begin("finish=places", "red=3 blue=41 green=7 turn=red done=blue");
    assert_string_equal(talk(&going_on, "eval hard").text,
                        "red=0.000000 blue=1.000000 green=0.000000");
}

TEST(random_varies_from_one_question_to_the_next) {
    Engine engine = talk_begin("", CHOICE);
    int captures = 0;
    for (int i = 0; i < 400; i++) {
        captures += strcmp(talk(&engine, "best 3 random").text, "22x25") == 0;
    }
    assert_in_range(captures, 160, 240);
}

TEST(marks_blanks_and_capitals_do_not_matter) {
    Engine engine = engine_begin();
    assert_string_equal(talk(&engine, "\xEF\xBB\xBFposition " CHOICE "\r").text, "ok");
    assert_string_equal(talk(&engine, "  MOVES\t 3 \r").text, "4-7 22x25");
    assert_string_equal(talk(&engine, "best 3 greedy\r").text, "22x25");
    assert_string_equal(talk(&engine, "Quit\r").text, "");
}

TEST(a_line_is_never_cut_short_and_obeyed) {
    Engine engine = talk_begin("", CHOICE);
    static const char WITH_NUL[] = "rules\0 home=jump";
    assert_error(talk_bytes(&engine, WITH_NUL, sizeof WITH_NUL - 1), "NUL");
    assert_error(talk(&engine, "%-*s", LINE_MAX_BYTES + 1, "rules"), "longer than 4096");
    assert_string_equal(talk(&engine, "%-*s", LINE_MAX_BYTES, "show").text, CHOICE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_without_a_position),
        cmocka_unit_test(rules_replace_all_rules_and_clear_the_position),
        cmocka_unit_test(an_error_says_why_and_changes_nothing),
        cmocka_unit_test(a_finished_game_has_no_moves_and_one_leaf),
        cmocka_unit_test(perft_counts_from_the_current_position),
        cmocka_unit_test(best_asks_the_named_bot_or_the_strongest_level),
        cmocka_unit_test(eval_gives_each_seat_a_chance_to_six_decimals),
        cmocka_unit_test(eval_is_certain_once_a_seat_has_won),
        cmocka_unit_test(random_varies_from_one_question_to_the_next),
        cmocka_unit_test(marks_blanks_and_capitals_do_not_matter),
        cmocka_unit_test(a_line_is_never_cut_short_and_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
