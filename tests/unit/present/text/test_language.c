#include "present/text/text.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

static Text twos(Language language, size_t count) {
    return tr_count(language, "{count} two", "{count} twos", count);
}

TEST(plurals_follow_the_last_digits) {
    static const struct {
        size_t count;
        const char *serbian;
    } FORMS[] = {
        {0, "0 dvojki"},   {1, "1 dvojka"},     {2, "2 dvojke"},   {4, "4 dvojke"},
        {5, "5 dvojki"},   {11, "11 dvojki"},   {12, "12 dvojki"}, {21, "21 dvojka"},
        {22, "22 dvojke"}, {111, "111 dvojki"},
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof FORMS[0]; i++) {
        assert_string_equal(twos(LANGUAGE_SERBIAN_LATIN, FORMS[i].count).text, FORMS[i].serbian);
    }
    assert_string_equal(twos(LANGUAGE_ENGLISH, 1).text, "1 two");
    assert_string_equal(twos(LANGUAGE_ENGLISH, 21).text, "21 twos");
}

TEST(each_row_has_a_catalogue_with_just_the_forms_that_it_chooses) {
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        int last = 0;
        for (size_t count = 0; count < 200; count++) {
            int form = language_plural_form(language, count);
            assert_non_null(tr_form(language, "{count} two", form));
            last = form > last ? form : last;
        }
        assert_null(tr_form(language, "{count} two", last + 1));
    }
}

TEST(a_message_without_a_translation_stays_english) {
    assert_string_equal(tr(LANGUAGE_SERBIAN_CYRILLIC, "no such message"), "no such message");
    assert_string_equal(tr_count(LANGUAGE_SERBIAN_LATIN, "{count} ox", "{count} oxen", 21).text,
                        "21 oxen");
}

TEST(a_value_is_never_taken_for_a_pattern) {
    assert_string_equal(TEXT_FILL("{a} {b}", "a", "{b} %s", "b", "{a}").text, "{b} %s {a}");
}

TEST(long_text_is_cut_between_characters) {
    Text text = {""};
    for (int i = 0; i < TEXT_SIZE / 2; i++) {
        text_append(&text, "", "ђ");
    }
    assert_int_equal(strlen(text.text), TEXT_SIZE - 2);
}

TEST(a_problem_names_its_file_and_line_in_the_language) {
    Problem problem;
    problem_set(&problem, "there is not enough memory");
    assert_string_equal(text_problem(LANGUAGE_ENGLISH, "a", &problem).text,
                        "a: there is not enough memory");
    problem.line = 7;
    assert_string_equal(text_problem(LANGUAGE_SERBIAN_LATIN, "a", &problem).text,
                        "a:7: nema dovoljno memorije");
    assert_null(strchr(text_problem(LANGUAGE_ENGLISH, "\033[2J", &problem).text, '\033'));
}

TEST(codes_are_read_in_any_letter_case) {
    Language language = LANGUAGE_ENGLISH;
    assert_true(language_from_code("SR-cyrl", &language));
    assert_int_equal(language, LANGUAGE_SERBIAN_CYRILLIC);
    assert_true(language_from_code("sr-Latn", &language));
    assert_string_equal(language_code(language), "sr");
    assert_false(language_from_code("zz", &language));
}

static const char *chosen(const char *wishes, const char *all, const char *messages,
                          const char *lang) {
    setenv("LANGUAGE", wishes, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    return language_code(language_from_environment());
}

TEST(the_locale_chooses_the_language_and_the_script) {
    assert_string_equal(chosen("", "", "", ""), "en");
    assert_string_equal(chosen("", "", "", "sr_RS.UTF-8"), "sr-Cyrl");
    assert_string_equal(chosen("", "", "", "sr_RS.UTF-8@latin"), "sr");
    assert_string_equal(chosen("", "", "", "hr_HR.UTF-8"), "sr");
    assert_string_equal(chosen("", "", "", "de_AT.UTF-8"), "de");
    assert_string_equal(chosen("", "", "", "zz_ZZ.UTF-8"), "en");
    assert_string_equal(chosen("", "", "", "srd_IT"), "en");
}

TEST(the_variables_count_in_the_usual_order) {
    assert_string_equal(chosen("", "", "sr_RS", "en_GB"), "sr-Cyrl");
    assert_string_equal(chosen("", "C", "sr_RS", "sr_RS"), "en");
    assert_string_equal(chosen("zz:sr@latin:en", "en_GB", "", ""), "sr");
    assert_string_equal(chosen("zz", "", "", "sr_RS"), "sr-Cyrl");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plurals_follow_the_last_digits),
        cmocka_unit_test(each_row_has_a_catalogue_with_just_the_forms_that_it_chooses),
        cmocka_unit_test(a_message_without_a_translation_stays_english),
        cmocka_unit_test(a_value_is_never_taken_for_a_pattern),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(a_problem_names_its_file_and_line_in_the_language),
        cmocka_unit_test(codes_are_read_in_any_letter_case),
        cmocka_unit_test(the_locale_chooses_the_language_and_the_script),
        cmocka_unit_test(the_variables_count_in_the_usual_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
