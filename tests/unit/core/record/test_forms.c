/* Every way of saving or typing a record reads like the clean one. */
#include "base/utf8.h"
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "covece 1\nrules: capture=forced\nred: Đorđe 🎲\ngreen: bot:greedy\n"
#define START "position: red=0,0,0,17 green=0,0,0,1 turn=red\n"
#define ROLLS "\nred 6 0-1\nred 4 17x21\ngreen 3 -\ngreen 6\n"

static const char CLEAN[] = HEAD START ROLLS;

enum {
    VARIANT_SIZE = 2048
};

/* CLEAN reads the same with every `from` as `to`. */
static void assert_same_with(const char *from, const char *to) {
    char variant[VARIANT_SIZE];
    char *end = variant;
    assert_non_null(strstr(CLEAN, from));
    for (const char *next = CLEAN; *next != '\0';) {
        if (strncmp(next, from, strlen(from)) == 0) {
            end = stpcpy(end, to);
            next += strlen(from);
        } else {
            *end++ = *next++;
        }
    }
    assert_bytes_read_as(variant, (size_t)(end - variant), CLEAN);
}

static char *put_unit(char *out, uint32_t unit, bool big_endian) {
    out[big_endian ? 0 : 1] = (char)(unit >> 8);
    out[big_endian ? 1 : 0] = (char)(unit & 0xFF);
    return out + 2;
}

static void assert_same_in_utf16(const char *text, bool big_endian) {
    char bytes[VARIANT_SIZE];
    char *end = bytes;
    while (*text != '\0') {
        uint32_t character = 0;
        text += utf8_decode(text, UTF8_MAX_BYTES, &character);
        if (character > 0xFFFF) {
            end = put_unit(end, 0xD800 + ((character - 0x10000) >> 10), big_endian);
            character = 0xDC00 + (character & 0x3FF);
        }
        end = put_unit(end, character, big_endian);
    }
    assert_bytes_read_as(bytes, (size_t)(end - bytes), CLEAN);
}

TEST(the_clean_form_is_written_back) {
    assert_reads_as(CLEAN, CLEAN);
}

TEST(utf16_in_both_orders_with_or_without_a_mark) {
    for (int big_endian = 0; big_endian <= 1; big_endian++) {
        assert_same_in_utf16(CLEAN, big_endian);
        assert_same_in_utf16("\uFEFF" HEAD START ROLLS, big_endian);
        assert_same_in_utf16("Недељна партија\r\n" HEAD START ROLLS, big_endian);
    }
}

TEST(marks_and_line_endings) {
    assert_same_with("covece", "\uFEFFcovece");
    assert_same_with("\n", "\r\n");
    assert_same_with("\n", "\r");
    assert_same_with("\n", "\n\n \t\n");
    assert_same_with("\n\n", "\n");
    assert_same_with("green 6\n", "green 6");
    assert_same_with("green 6\n", "green 6\r\n\x1A");
}

TEST(comments) {
    assert_same_with("\n", "\n# red 6 0-1\n  #rules: home=jump\n");
    assert_same_with("\n", " # note: ours\n");
    assert_same_with("17x21", "17x21#ouch");
    assert_reads_as(SEATS "ended:#late\nscore: red=1,#2\n",
                    SEATS OPENING "ended:\nscore: red=1\n\n");
}

TEST(titles) {
    assert_same_with("covece", "Sunday\n======\n\ncovece");
    assert_same_with("covece", "Subject: our game\nRed: the revenge\ncovece");
    assert_same_with("covece", "Čoveče, ne ljuti se!\ncovece");
    assert_same_with("covece", "Covece 2026\nDate: Sunday\ncovece");
    assert_same_with("covece", "Čoveče 1\ncovece");
}

TEST(letter_case) {
    assert_same_with("covece", "COVECE");
    assert_same_with("rules: capture=forced", "Rules: CAPTURE=Forced");
    assert_same_with("red", "RED");
    assert_same_with("bot:greedy", "Bot:GREEDY");
    assert_same_with("position", "POSITION");
    assert_same_with("x", "X");
}

TEST(spaces_of_every_kind) {
    assert_same_with(" ", "\t");
    assert_same_with("\n", " \u00A0\n\u202F\t");
    assert_same_with(": ", " \u00A0:\u00A0 ");
    assert_same_with(": ", ":");
    assert_same_with("covece 1", "covece\u00A0\u00A01");
    assert_same_with("red 6 0-1", "red\u00A06   0 - 1");
    assert_same_with(",", ",\u00A0");
    assert_same_with("=", " = ");
}

TEST(separators_between_fields) {
    assert_same_with("red 6 0-1", "red,6,0-1");
    assert_same_with("red 6 0-1", "red; 6; 0-1;");
    assert_same_with("red 6 0-1", "\"red\",\"6\",\"0-1\"");
    assert_same_with("green 6\n", "green,6,\n,,\n");
    assert_same_with("covece 1", "covece;1;");
}

TEST(dashes_and_crosses) {
    assert_same_with("-", "–");
    assert_same_with("-", " — ");
    assert_same_with("-", "−");
    assert_same_with("x", "×");
    assert_same_with("x", "-");
    assert_same_with("x", "х");
}

TEST(serbian_colours) {
    static const char *const NAMES[][USUAL_COLOURS] = {
        {"crvena", "plava", "zelena", "žuta"}, {"crveni", "plavi", "zeleni", "zuti"},
        {"CRVENA", "PLAVO", "Zelen", "ŽUTI"},  {"црвена", "плава", "зелена", "жута"},
        {"ЦРВЕНИ", "Плави", "ЗЕЛЕНИ", "Жути"}, {"crven", "plav", "zeleno", "z\u030Cuta"},
    };
    for (size_t i = 0; i < sizeof NAMES / sizeof NAMES[0]; i++) {
        const char *const *name = NAMES[i];
        char text[VARIANT_SIZE];
        snprintf(text, sizeof text,
                 "covece 1\n%s: Plava\n%s: B\n%s: C\n%s: D\n"
                 "position: %s=1 %s=2 %s=3 %s=4 turn=%s\n%s 1 4-5\n%s 1\n",
                 name[0], name[1], name[2], name[3], name[0], name[1], name[2], name[3], name[3],
                 name[3], name[0]);
        assert_reads_as(text, "covece 1\nred: Plava\nblue: B\ngreen: C\nyellow: D\n"
                              "position: red=1 blue=2 green=3 yellow=4 turn=yellow\n\n"
                              "yellow 1 4-5\nred 1\n");
    }
}

TEST(headers_in_any_order) {
    assert_reads_as("covece 1\nposition: green=0 red=0 returned=red turn=red\ngreen: B\nred: A\n"
                    "rules: tries=opening\nred 1 -\nundos: 1\n",
                    "covece 1\nrules: tries=opening\nred: A\ngreen: B\n"
                    "position: red=0 green=0 turn=red returned=red\nundos: 1\n\nred 1 -\n");
}

TEST(without_a_position_the_first_roll_starts) {
    assert_reads_as(SEATS "green 6", SEATS "position: red=0,0,0,0 green=0,0,0,0 turn=green\n"
                                           "\ngreen 6\n");
    assert_reads_as("covece 1\nyellow: A\nblue: B\nrules:\n",
                    "covece 1\nblue: B\nyellow: A\n"
                    "position: blue=0,0,0,0 yellow=0,0,0,0 turn=blue\n\n");
}

TEST(unknown_headers_are_kept) {
    assert_reads_as(SEATS "Event :  Cup #3: final\nnote: a\nnote: b\nEmpty:\nScore: 2-1\n",
                    SEATS OPENING "Event: Cup #3: final\nnote: a\nnote: b\nEmpty:\nscore: 2-1\n\n");
}

TEST(known_headers_are_normalised) {
    assert_reads_as(SEATS "DICE: HMAC1\nSecret: " ZEROS_32 "ABCDEF00000000000000000000000000\n"
                          "Salts: A1 , 07FF;3 # ours\nUndos: 007\nScore: Crvena=1,  zelena=0\n",
                    SEATS OPENING "dice: hmac1\nsecret: " ZEROS_32
                                  "abcdef00000000000000000000000000\n"
                                  "salts: a1,07ff,3\nundos: 7\nscore: red=1 green=0\n\n");
}

TEST(remarks_are_noticed) {
    static const struct {
        const char *text;
        bool remarks;
    } CASES[] = {
        {CLEAN, false},
        {"\n" SEATS "Event: #3\n", false},
        {"Title\n" SEATS, true},
        {"# Title\n" SEATS, true},
        {SEATS "# note\n", true},
        {SEATS "red 6 # !", true},
        {SEATS "blue: B # mum", true},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Record record = must_read(CASES[i].text);
        assert_int_equal(record.had_remarks, CASES[i].remarks);
        record_free(&record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clean_form_is_written_back),
        cmocka_unit_test(utf16_in_both_orders_with_or_without_a_mark),
        cmocka_unit_test(marks_and_line_endings),
        cmocka_unit_test(comments),
        cmocka_unit_test(titles),
        cmocka_unit_test(letter_case),
        cmocka_unit_test(spaces_of_every_kind),
        cmocka_unit_test(separators_between_fields),
        cmocka_unit_test(dashes_and_crosses),
        cmocka_unit_test(serbian_colours),
        cmocka_unit_test(headers_in_any_order),
        cmocka_unit_test(without_a_position_the_first_roll_starts),
        cmocka_unit_test(unknown_headers_are_kept),
        cmocka_unit_test(known_headers_are_normalised),
        cmocka_unit_test(remarks_are_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
