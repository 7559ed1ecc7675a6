#include "reading.h"

#include <stdlib.h>
#include <string.h>

static void assert_seat(const char *text, SeatKind kind, const char *written) {
    Seat seat;
    Problem problem;
    assert_true(seat_read(text, &seat, &problem));
    assert_int_equal(seat.kind, kind);
    assert_string_equal(seat_text(&seat).text, written);
}

static bool is_seat(const char *text) {
    Seat seat;
    Problem problem;
    return seat_read(text, &seat, &problem);
}

static bool repeat_is_seat(const char *head, const char *part, size_t count) {
    char *name = repeated(head, part, count, "");
    bool read = is_seat(name);
    free(name);
    return read;
}

TEST(names_are_kept_as_typed) {
    assert_seat(" Ana  MARIJA\u00A0\t", SEAT_PERSON, "Ana  MARIJA");
    assert_seat("C\u030Ceda – crveni; 2×", SEAT_PERSON, "C\u030Ceda – crveni; 2×");
    assert_seat("Robot: 3", SEAT_PERSON, "Robot: 3");
}

TEST(bots_are_named_in_lower_case) {
    assert_seat("BOT: Easy ", SEAT_BOT, "bot:easy");
    assert_seat("bot:later-2", SEAT_BOT, "bot:later-2");
    assert_false(is_seat("bot:"));
    assert_false(is_seat("bot:two words"));
    assert_false(repeat_is_seat("bot:", "a", 25));
}

TEST(a_name_has_1_to_24_characters) {
    static const char *const CHARACTERS[] = {"a", "љ", "🎲", "c\u030C"};
    for (size_t i = 0; i < sizeof CHARACTERS / sizeof CHARACTERS[0]; i++) {
        assert_true(repeat_is_seat("", CHARACTERS[i], 24));
        assert_false(repeat_is_seat("", CHARACTERS[i], 25));
    }
    assert_false(is_seat(" \u00A0"));
    assert_false(is_seat("\u030C"));
    assert_false(repeat_is_seat("a", "\u030C", SEAT_NAME_SIZE));
}

TEST(a_name_cannot_steer_a_terminal_or_a_record) {
    assert_false(is_seat("A\x1B[2J"));
    assert_false(is_seat("A\nblue: B"));
    assert_false(is_seat("A\xC2\x9B"));
    assert_false(is_seat("A\xE2\x80\xAEz\xE2\x80\xAC"));
    assert_false(is_seat("A #1"));
    assert_false(is_seat("A\xFF"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_kept_as_typed),
        cmocka_unit_test(bots_are_named_in_lower_case),
        cmocka_unit_test(a_name_has_1_to_24_characters),
        cmocka_unit_test(a_name_cannot_steer_a_terminal_or_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
