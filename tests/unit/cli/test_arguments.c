#include "unit.h"

#include "cli/commands.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/suggest.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool read_words(const char *const *words, Arguments *arguments, Mistake *mistake) {
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    return arguments_read(count, words, arguments, mistake);
}

static Arguments understood(const char *const *words) {
    Arguments arguments;
    Mistake mistake = {0};
    assert_true(read_words(words, &arguments, &mistake));
    return arguments;
}

/* "reason -> suggestion" */
static Text describe_mistake(const Mistake *mistake) {
    Text text = text_problem(LANGUAGE_ENGLISH, mistake->flag, &mistake->problem);
    if (mistake->suggestion.text[0] != '\0') {
        text_append(&text, " -> ", mistake->suggestion.text);
    }
    return text;
}

static Text bad_usage(const char *const *words) {
    Arguments arguments;
    Mistake mistake = {0};
    assert_false(read_words(words, &arguments, &mistake));
    return describe_mistake(&mistake);
}

/* The seats, rules and position that `words` give after a game of Mira and Vuk; or the mistake. */
static Text game(const char *const *words) {
    Setup usual = setup_default();
    usual.seats[COLOUR_BLUE] = (Seat){SEAT_PERSON, "Mira"};
    usual.seats[COLOUR_YELLOW] = (Seat){SEAT_PERSON, "Vuk"};
    usual.rules.value[RULE_HOME] = HOME_JUMP;
    usual.pieces = 2;

    Arguments arguments = understood(words);
    Setup setup;
    Mistake mistake = {0};
    if (!setup_flags_read(&arguments, &usual, &setup, &mistake)) {
        return describe_mistake(&mistake);
    }
    Text seats = {""};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        if (setup.seats[colour].kind != SEAT_EMPTY) {
            words_add(&seats, seat_text(&setup.seats[colour]).text);
        }
    }
    Position start = setup_position(&setup);
    return text_format("%s [%s] %s", seats.text, notation_rules(&setup.rules).text,
                       notation_position(&start).text);
}

static void assert_holds(Text text, const char *part) {
    if (strstr(text.text, part) == NULL) {
        fail_msg("\"%s\" does not hold \"%s\"", text.text, part);
    }
}

TEST(a_value_follows_a_space_or_an_equals_sign) {
    Arguments arguments =
        understood(WORDS("play", "--red", "-Ana", "--rules=home=jump", "--blue=--"));
    assert_string_equal(arguments.values[FLAG_RED], "-Ana");
    assert_string_equal(arguments.values[FLAG_RULES], "home=jump");
    assert_string_equal(arguments.values[FLAG_BLUE], "--");
    assert_null(arguments.values[FLAG_GREEN]);
}

TEST(flags_stand_before_or_after_the_command) {
    Arguments arguments = understood(WORDS("--red", "rules", "--plain", "play", "--lang", "sr"));
    assert_ptr_equal(arguments.command, &COMMAND_PLAY);
    assert_string_equal(arguments.values[FLAG_RED], "rules");
    assert_string_equal(arguments.values[FLAG_LANG], "sr");
    assert_ptr_equal(understood(WORDS("--pace", "fast")).command, &COMMAND_MENU);
}

TEST(position_is_a_switch_for_replay) {
    Arguments arguments = understood(WORDS("replay", "--position", "game"));
    assert_true(arguments_has(&arguments, FLAG_LAST_POSITION));
    assert_string_equal(arguments.operand, "game");
    assert_ptr_equal(understood(WORDS("--position", "replay", "game")).command, &COMMAND_REPLAY);
}

TEST(two_dashes_end_the_flags) {
    assert_string_equal(understood(WORDS("resume", "--", "--help")).operand, "--help");
}

TEST(only_language_and_pace_can_be_overridden) {
    assert_string_equal(understood(WORDS("--lang=sr", "--lang=en")).values[FLAG_LANG], "en");
    assert_holds(bad_usage(WORDS("play", "--red", "Ana", "--red", "Iva")), "--red is given twice");
}

TEST(bad_usage_names_the_first_mistake) {
    assert_holds(bad_usage(WORDS("paly", "--red", "Ana")), "-> play");
    assert_holds(bad_usage(WORDS("version")), "-> --version");
    assert_holds(bad_usage(WORDS("--lnag", "sr", "play")), "no flag '--lnag' -> --lang");
    assert_holds(bad_usage(WORDS("play", "--peices=2")), "no flag '--peices' -> --pieces");
    assert_holds(bad_usage(WORDS("play", "-plain")), "-> --plain");
    assert_holds(bad_usage(WORDS("play", "red", "Ana")), "too many -> --red");
    assert_holds(bad_usage(WORDS("--red", "Ana")), "goes with: covece play");
    assert_holds(bad_usage(WORDS("play", "--red", "--blue", "Ana")), "--red needs a value");
    assert_holds(bad_usage(WORDS("play", "--seed")), "--seed needs a value");
    assert_holds(bad_usage(WORDS("--plain=no")), "takes no value");
    assert_holds(bad_usage(WORDS("replay")), "needs the name of a file");
    assert_holds(bad_usage(WORDS("resume", "")), "needs the name of a file");
}

TEST(suggestions_are_near_or_absent) {
    static const char KNOWN[] = "--red, --rules, --record, --head-start, --plain";
    assert_string_equal(suggest("--rule", KNOWN).text, "--rules");
    assert_string_equal(suggest("--RDE", KNOWN).text, "--red");
    assert_string_equal(suggest("--head", KNOWN).text, "--head-start");
    assert_string_equal(suggest("--headstart", KNOWN).text, "--head-start");
    assert_string_equal(suggest("--banana", KNOWN).text, "");
    assert_string_equal(suggest("", KNOWN).text, "");
    assert_string_equal(suggest(text_format("%0900d", 0).text, KNOWN).text, "");
}

TEST(without_seats_the_last_game_is_the_base) {
    assert_string_equal(game(WORDS("play")).text,
                        "Mira, Vuk [home=jump] blue=0,0 yellow=0,0 turn=blue");
    assert_string_equal(
        game(WORDS("play", "--pieces=1", "--rules=", "--first=yellow", "--head-start")).text,
        "Mira, Vuk [] blue=1 yellow=1 turn=yellow");
}

TEST(named_seats_owe_nothing_to_the_last_game) {
    assert_string_equal(game(WORDS("play", "--red=Ana", "--blue=bot:greedy")).text,
                        "Ana, bot:greedy [] red=0,0,0,0 blue=0,0,0,0 turn=red");
}

TEST(a_lone_seat_gets_an_easy_bot_opposite) {
    assert_string_equal(game(WORDS("play", "--yellow=Ana", "--pieces=1")).text,
                        "bot:easy, Ana [] blue=0 yellow=0 turn=blue");
}

TEST(a_position_has_its_seats_filled) {
    assert_holds(game(WORDS("play", "--position=blue=3 yellow=9 turn=blue")), "Mira, Vuk []");
    assert_holds(game(WORDS("play", "--position=red=3 green=9 turn=green")), "bot:easy, Mira []");
    assert_holds(game(WORDS("play", "--position=red=3 blue=0 green=9 turn=red", "--blue=Ana")),
                 "bot:easy, Ana, bot:easy []");
    assert_holds(game(WORDS("play", "--position=red=3 green=9 turn=red", "--blue=Ana")),
                 "disagree about blue");
}

TEST(flags_may_repeat_a_position_but_not_contradict_it) {
    static const char POSITION[] = "--position=red=0,5 green=0,1 turn=red";
    assert_holds(game(WORDS("play", POSITION, "--pieces=2", "--first=red")), "[] red=0,5");
    assert_holds(game(WORDS("play", POSITION, "--pieces=4")), "--pieces contradicts");
    assert_holds(game(WORDS("play", POSITION, "--first=green")), "--first contradicts");
    assert_holds(game(WORDS("play", POSITION, "--head-start")), "--head-start contradicts");
    assert_holds(game(WORDS("play", "--position=red=1 green=1 turn=red", "--head-start")), "[]");
    assert_holds(game(WORDS("play", "--position=red=41 green=1 done=red")), "already over");
}

TEST(a_mistyped_value_suggests_the_right_one) {
    assert_holds(game(WORDS("play", "--red=bot:meduim")), "random, greedy, exact -> bot:medium");
    assert_holds(game(WORDS("play", "--rules=captur=forced")), "-> capture");
    assert_holds(game(WORDS("play", "--rules=capture=force")), "-> capture=forced");
    assert_holds(game(WORDS("play", "--first=yelow")), "-> yellow");
}

static bool read_dice(const char *flag, MatchRequest *request) {
    Arguments arguments = understood(WORDS("play", flag));
    Mistake mistake = {0};
    return values_read_match(&arguments, request, &mistake);
}

TEST(dice_and_seeds_are_read_exactly) {
    MatchRequest request;
    assert_true(read_dice("--dice=6,3, 1", &request));
    assert_int_equal(request.options.dice, DICE_GIVEN);
    assert_int_equal(request.options.given_count, 3);
    assert_memory_equal(request.options.given, "\6\3\1", 3);
    assert_true(read_dice("--dice=manual", &request) && request.options.dice == DICE_REAL);
    assert_true(read_dice("--dice=auto", &request) && request.options.dice == DICE_SECRET);
    assert_true(read_dice("--seed=18446744073709551615", &request));
    assert_true(request.options.seeded && request.options.seed == UINT64_MAX);

    static const char *const WRONG[] = {"--dice=",  "--dice=6,",  "--dice=6,,1",
                                        "--dice=7", "--dice=63",  "--seed=-1",
                                        "--seed=",  "--seed=1e3", "--seed=18446744073709551616",
                                        "--record="};
    for (size_t i = 0; i < sizeof WRONG / sizeof WRONG[0]; i++) {
        assert_false(read_dice(WRONG[i], &request));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_follows_a_space_or_an_equals_sign),
        cmocka_unit_test(flags_stand_before_or_after_the_command),
        cmocka_unit_test(position_is_a_switch_for_replay),
        cmocka_unit_test(two_dashes_end_the_flags),
        cmocka_unit_test(only_language_and_pace_can_be_overridden),
        cmocka_unit_test(bad_usage_names_the_first_mistake),
        cmocka_unit_test(suggestions_are_near_or_absent),
        cmocka_unit_test(without_seats_the_last_game_is_the_base),
        cmocka_unit_test(named_seats_owe_nothing_to_the_last_game),
        cmocka_unit_test(a_lone_seat_gets_an_easy_bot_opposite),
        cmocka_unit_test(a_position_has_its_seats_filled),
        cmocka_unit_test(flags_may_repeat_a_position_but_not_contradict_it),
        cmocka_unit_test(a_mistyped_value_suggests_the_right_one),
        cmocka_unit_test(dice_and_seeds_are_read_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
