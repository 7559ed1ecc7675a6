#include "base/utf8.h"
#include "unit.h"

#include <string.h>

TEST(every_character_decodes_as_it_was_encoded) {
    for (uint32_t code_point = 0; code_point <= 0x10FFFF; code_point++) {
        char bytes[UTF8_MAX_BYTES];
        size_t length = utf8_encode(code_point, bytes);
        uint32_t decoded = code_point + 1;
        bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
        assert_int_equal(utf8_decode(bytes, length, &decoded), surrogate ? 0 : length);
        assert_true(surrogate || decoded == code_point);
        assert_int_equal(utf8_decode(bytes, length - 1, &decoded), 0);
    }
}

TEST(encoding_gives_the_bytes_that_the_compiler_does) {
    char bytes[UTF8_MAX_BYTES];
    assert_int_equal(utf8_encode(0x10C, bytes), 2);
    assert_memory_equal(bytes, "Č", 2);
    assert_int_equal(utf8_encode(0x1F3B2, bytes), 4);
    assert_memory_equal(bytes, "🎲", 4);
}

TEST(broken_sequences_do_not_decode) {
    static const char *const BROKEN[] = {"\x80",  "\xC0\xAF",         "\xE0\x80\xAF",
                                         "\xC4x", "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80",
                                         "\xFF"};
    for (size_t i = 0; i < sizeof BROKEN / sizeof BROKEN[0]; i++) {
        uint32_t code_point = 0;
        assert_int_equal(utf8_decode(BROKEN[i], strlen(BROKEN[i]), &code_point), 0);
    }
}

TEST(controls_and_direction_overrides_are_told_from_text) {
    static const uint32_t CONTROLS[] = {0, 0x1F, 0x7F, 0x9F, 0x2028, 0x202E, 0x2066, 0x2069};
    static const uint32_t TEXT[] = {' ', '~', 0xA0, 0x427, 0x2027, 0x202F, 0x200D, 0x1F3B2};
    for (size_t i = 0; i < sizeof TEXT / sizeof TEXT[0]; i++) {
        assert_true(utf8_is_control(CONTROLS[i]));
        assert_false(utf8_is_control(TEXT[i]));
    }
}

TEST(a_printable_copy_masks_what_is_unsafe_and_cuts_between_characters) {
    char out[16];
    utf8_copy_printable(out, sizeof out, "Đ\x1b\xC2\x9B\xFFz\xE2");
    assert_string_equal(out, "Đ???z?");
    utf8_copy_printable(out, 4, "ЧЧ");
    assert_string_equal(out, "Ч");
}

TEST(filling_replaces_known_keys_and_never_looks_into_values) {
    char out[32];
    const char *const pairs[] = {"a", "{ab}", "ab", "ж", NULL};
    utf8_fill(out, sizeof out, "{a} {ab} {c} {a", pairs);
    assert_string_equal(out, "{ab} ж {c} {a");
    utf8_fill(out, 4, "{ab}{ab}x", pairs);
    assert_string_equal(out, "ж");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_decodes_as_it_was_encoded),
        cmocka_unit_test(encoding_gives_the_bytes_that_the_compiler_does),
        cmocka_unit_test(broken_sequences_do_not_decode),
        cmocka_unit_test(controls_and_direction_overrides_are_told_from_text),
        cmocka_unit_test(a_printable_copy_masks_what_is_unsafe_and_cuts_between_characters),
        cmocka_unit_test(filling_replaces_known_keys_and_never_looks_into_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
