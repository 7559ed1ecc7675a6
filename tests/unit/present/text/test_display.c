#include "present/text/display.h"
#include "unit.h"

#include <locale.h>
#include <stdlib.h>

static bool use_locale(const char *name) {
    setlocale(LC_CTYPE, "C");
    setenv("LC_ALL", name, 1);
    unsetenv("LC_CTYPE");
    unsetenv("LANG");
    return display_use_locale();
}

static int clean_width(const char *text) {
    return display_width(display_clean(text).text);
}

TEST(only_a_locale_that_is_not_utf8_by_name_gets_ascii) {
    assert_true(use_locale(""));
    assert_true(use_locale("xx_XX.UTF-8"));
    assert_false(use_locale("C"));
    assert_false(use_locale("xx_XX.ISO-8859-2"));
}

TEST(widths_are_in_columns_in_any_locale) {
    static const char *const LOCALES[] = {"", "C"};
    for (size_t i = 0; i < sizeof LOCALES / sizeof LOCALES[0]; i++) {
        use_locale(LOCALES[i]);
        assert_int_equal(clean_width("Đorđe"), 5);
        assert_int_equal(clean_width("Љиљана"), 6);
        assert_int_equal(clean_width("Milos\u030C"), 5);
        assert_int_equal(clean_width("Ana 🎲"), 6);
        assert_int_equal(clean_width("👍🏽"), 2);
    }
}

TEST(clean_text_is_composed_and_cannot_steer_a_terminal) {
    use_locale("");
    assert_string_equal(display_clean("Milos\u030C").text, "Miloš");
    assert_string_equal(display_clean("a\033[2Jb\r").text, "a?[2Jb?");
    assert_string_equal(display_clean("a\xC2\x9B-\xFF-\xD1").text, "a?-?-?");
}

TEST(both_scripts_fall_back_to_the_same_ascii) {
    assert_string_equal(display_ascii("Đorđe Ђорђе").text, "Djordje Djordje");
    assert_string_equal(display_ascii("Љиљана, Џаја, Њиш").text, "Ljiljana, Dzaja, Njis");
    assert_string_equal(display_ascii("Čoveče, ćuti! Žuta").text, "Covece, cuti! Zuta");
    assert_string_equal(display_ascii("„da“ – 12×17… 🎲").text, "\"da\" - 12x17... ?");
}

TEST(a_cut_never_splits_a_character) {
    use_locale("");
    assert_string_equal(display_cut("Љиљана", 6, "…").text, "Љиљана");
    assert_string_equal(display_cut("Љиљана", 5, "…").text, "Љиља…");
    assert_string_equal(display_cut("🎲🎲🎲", 4, "…").text, "🎲…");
    assert_string_equal(display_cut("Đorđe", 2, "...").text, "");
}

static Text wrapped(const char *text, int width) {
    Text lines = {""};
    for (Text line; display_next_line(&text, width, &line);) {
        text_append(&lines, "|", line.text);
    }
    return lines;
}

TEST(lines_break_at_spaces_where_they_can) {
    use_locale("");
    assert_string_equal(wrapped("Човече, не љути се!", 10).text, "Човече, не|љути се!");
    assert_string_equal(wrapped("a\n\nb", 10).text, "a||b");
    assert_string_equal(wrapped("Љиљана", 4).text, "Љиља|на");
    assert_string_equal(wrapped("🎲🎲", 1).text, "🎲|🎲");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_locale_that_is_not_utf8_by_name_gets_ascii),
        cmocka_unit_test(widths_are_in_columns_in_any_locale),
        cmocka_unit_test(clean_text_is_composed_and_cannot_steer_a_terminal),
        cmocka_unit_test(both_scripts_fall_back_to_the_same_ascii),
        cmocka_unit_test(a_cut_never_splits_a_character),
        cmocka_unit_test(lines_break_at_spaces_where_they_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
