/* Each refusal names its line and its cause. */
#include "reading.h"

#include <stdlib.h>

#define ASSERT_BYTES_REFUSED(bytes, line, words)                                                   \
    assert_bytes_refused(bytes, sizeof(bytes) - 1, line, words)
#define ROUND "red 1 -\nred 1 -\nred 1 -\ngreen 1 -\ngreen 1 -\ngreen 1 -\n"
#define FOUR_ROLLS "red 1 -\nred 1 -\nred 1 -\ngreen 1 -\n"

#define FIRST_WORD(pad) "c" pad "o" pad "v" pad "e" pad "c" pad "e" pad " " pad

TEST(other_encodings) {
    assert_refused("covece 1\r\nred: \xD0or\xF0"
                   "e\r\n",
                   2, "encoding");
    ASSERT_BYTES_REFUSED("\xFF\xFE\0\0" FIRST_WORD("\0\0\0"), 1, "encoding");
    ASSERT_BYTES_REFUSED("\0\0\0" FIRST_WORD("\0\0\0"), 1, "encoding");
    ASSERT_BYTES_REFUSED("\xFF\xFE" FIRST_WORD("\0") "\n\0\x00\xD8o\0", 2, "encoding");
    ASSERT_BYTES_REFUSED("\xFF\xFE" FIRST_WORD("\0") "1", 1, "encoding");
    ASSERT_BYTES_REFUSED(SEATS "\0\0\0\0", 4, "encoding");
}

TEST(what_is_no_record) {
    assert_refused("", 1, "empty");
    ASSERT_BYTES_REFUSED("\xFF\xD8\xFF\xE0\0\x10JFIF\0", 1, "not a game record");
    assert_refused("\nred: Ana\ngreen: B\n", 2, "begins with 'covece 1'");
    assert_refused("rules: home=jump\n" SEATS, 1, "begins with 'covece 1'");
    assert_refused(SEATS "red 1 -\n" SEATS, 5, "second game");
}

TEST(other_versions) {
    assert_refused("Title\ncovece 2\nanything", 2, "version 2, which needs a newer");
    assert_refused("covece 99999999999999999999\n", 1, "needs a newer");
    assert_refused("covece 2\nred: Ana\n" SEATS, 1, "needs a newer");
    assert_refused("covece 0\n", 1, "no record version '0'");
    assert_refused("covece 1.5\n", 1, "no record version '1.5'");
}

TEST(wrong_seats) {
    assert_refused("covece 1\nred: Ana\nred 6\n", 3, "two to six seats");
    assert_refused("covece 1\n", 1, "two to six seats");
    assert_refused(SEATS "crvena: Eva\n", 4, "red: is given twice");
    assert_refused(SEATS "blue:\n", 4, "1 to 24");
    assert_refused(SEATS "blue: A#1\n", 4, "cannot hold #");
    assert_refused(SEATS "red 1 -\nblue: Eva\n", 5, "before the first roll");
}

TEST(wrong_rules_and_positions) {
    assert_refused(SEATS "rules: fly=yes\n", 4, "no rule 'fly'");
    assert_refused(SEATS "rules:\nrules:\n", 5, "given twice");
    assert_refused(SEATS OPENING OPENING, 5, "given twice");
    assert_refused(SEATS "red 1 -\nrules: home=jump\n", 5, "before the first roll");
    assert_refused(SEATS "position: red=0 green=0,0 turn=red\n\nred 1 -\n", 4, "same number");
    assert_refused(SEATS "position: red=0 blue=0 turn=red\n\n", 4, "disagree about blue");
}

TEST(wrong_headers) {
    assert_refused(SEATS "dice: loaded\n", 4, "not 'loaded'");
    assert_refused(SEATS "dice: manual\nDice: manual\n", 5, "given twice");
    assert_refused(SEATS "commit: " ZEROS_32 "\n", 4, "64 hex");
    assert_refused(SEATS "secret: " ZEROS_32 ZEROS_32 "0\n", 4, "64 hex");
    assert_refused(SEATS "spare-secret:\n", 4, "64 hex");
    assert_refused(SEATS "salts: a1,xy\n", 4, "not 'xy'");
    assert_refused(SEATS "salts: a1,,b2\n", 4, "not ''");
    assert_refused(SEATS "undos: -1\n", 4, "not '-1'");
    assert_refused(SEATS "undos: 12345678901\n", 4, "count of moves");
    assert_refused(SEATS "note: \x1B[2J\n", 4, "control");
}

TEST(wrong_rolls) {
    assert_refused(SEATS "pink 6 0-1\n", 4, "'pink 6 0-1' is neither");
    assert_refused(SEATS "blue Eva\n", 4, "is neither");
    assert_refused(SEATS "1: red 6 0-1\n", 4, "is neither");
    assert_refused(SEATS "blue 6 0-1\n", 4, "blue has no seat");
    assert_refused(SEATS OPENING "green 6 0-1\n", 5, "red has the turn, not green");
    assert_refused(SEATS "red 7 -\n", 4, "not '7'");
    assert_refused(SEATS "red 6 0:1\n", 4, "'0:1' is not a move");
    assert_refused(SEATS "red 6 0-1 red 2 1-3\n", 4, "is not a move");
    assert_refused(SEATS "red 6 -\n", 4, "must be made");
    assert_refused(SEATS "red 5 0-1\n", 4, "needs a six");
    assert_refused(SEATS "red 6 0x1\n", 4, "captures nothing");
    assert_refused(SEATS "red 6\n\nred 2 1-3\n", 4, "only the last roll");
    assert_refused(SEATS "position: red=40 green=0 turn=red\nred 1 40-41\ngreen 6\n", 6, "over");
}

TEST(lines_are_counted_alike_with_every_ending) {
    assert_refused("Title\r\n\r\ncovece 1\r\n# note\r\nwrong\r\n", 5, "neither");
    assert_refused("Title\r\rcovece 1\r# note\rwrong\r", 5, "neither");
}

static void assert_repeat_refused(char *text, size_t line, const char *words) {
    assert_refused(text, line, words);
    free(text);
}

TEST(the_limit_on_rolls) {
    enum {
        ROUNDS = RECORD_MAX_ROLLS / 6
    };
    char *full = repeated(SEATS, ROUND, ROUNDS, FOUR_ROLLS);
    Record record = must_read(full);
    assert_int_equal(record.roll_count, RECORD_MAX_ROLLS);
    record_free(&record);
    assert_repeat_refused(repeated(full, "green 6", 1, ""), 3 + RECORD_MAX_ROLLS + 1, "100,000");
    free(full);
}

TEST(the_limit_on_bytes) {
    const size_t room = RECORD_MAX_BYTES - (sizeof SEATS "#" - 1);
    char *full = repeated(SEATS "#", "a", room, "");
    assert_reads_as(full, SEATS OPENING "\n");
    assert_repeat_refused(repeated(full, "a", 1, ""), 0, "too large");
    free(full);
    /* This fits until the writer adds the position. */
    assert_repeat_refused(repeated(SEATS "n:", "a", room - 1, ""), 4, "would pass 8 MiB");
}

TEST(long_lines_and_many_headers) {
    enum {
        MANY = 100000
    };
    assert_repeat_refused(repeated(SEATS "red 6 0-1", "1", MANY, ""), 4, "too long");
    assert_repeat_refused(repeated(SEATS "rules:", " home=jump", MANY, ""), 4, "too long");
    assert_repeat_refused(repeated(SEATS "position: ", "ж", MANY, ""), 4, "too long");
    char *spaced = repeated(SEATS "red", " ", MANY, "6");
    assert_reads_as(spaced, SEATS OPENING "\nred 6\n");
    free(spaced);
    char *headers = repeated(SEATS OPENING, "note: a\n", MANY, "\n");
    assert_reads_as(headers, headers);
    free(headers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_encodings),
        cmocka_unit_test(what_is_no_record),
        cmocka_unit_test(other_versions),
        cmocka_unit_test(wrong_seats),
        cmocka_unit_test(wrong_rules_and_positions),
        cmocka_unit_test(wrong_headers),
        cmocka_unit_test(wrong_rolls),
        cmocka_unit_test(lines_are_counted_alike_with_every_ending),
        cmocka_unit_test(the_limit_on_rolls),
        cmocka_unit_test(the_limit_on_bytes),
        cmocka_unit_test(long_lines_and_many_headers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
