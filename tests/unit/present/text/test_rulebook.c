#include "base/utf8.h"
#include "present/text/rulebook.h"
#include "unit.h"

#include <string.h>

enum {
    MAX_PARAGRAPHS = 100
};

typedef struct {
    Paragraph paragraphs[MAX_PARAGRAPHS];
    int count;
} Page;

static void collect(void *context, const Paragraph *paragraph) {
    Page *page = context;
    assert_true(page->count < MAX_PARAGRAPHS);
    page->paragraphs[page->count++] = *paragraph;
}

static Page page_of(Language language, const Rules *rules, const Position *start) {
    Page page = {0};
    rulebook_page(language, rules, start, collect, &page);
    return page;
}

static int mentions(const Page *page, const char *text) {
    int count = 0;
    for (int i = 0; i < page->count; i++) {
        count += strstr(page->paragraphs[i].body.text, text) != NULL;
    }
    return count;
}

/* The labels of the numbered rules that hold `text`. */
static Text numbered_with(const Page *page, const char *text) {
    Text labels = {0};
    for (int i = 0; i < page->count; i++) {
        const Paragraph *paragraph = &page->paragraphs[i];
        if (strchr(paragraph->label, '.') && strstr(paragraph->body.text, text)) {
            text_append(&labels, " ", paragraph->label);
        }
    }
    return labels;
}

/* Every letter of our languages is one column wide. */
static int columns(const char *text) {
    int count = 0;
    for (uint32_t letter = 0; *text != '\0'; count++) {
        size_t length = utf8_decode(text, strlen(text), &letter);
        assert_true(length > 0);
        text += length;
    }
    return count;
}

TEST(every_language_has_the_fourteen_rules_and_every_house_rule) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Page page = page_of(language, NULL, NULL);
        assert_string_equal(numbered_with(&page, "").text,
                            "1. 2. 3. 4. 5. 6. 7. 8. 9. 10. 11. 12. 13. 14.");
        for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
            for (int value = 0; value < rule_value_count(rule); value++) {
                Text notation =
                    text_format("(%s=%s)", rule_key(rule), rule_value_word(rule, value));
                assert_int_equal(mentions(&page, notation.text), 1);
            }
        }
    }
}

TEST(no_paragraph_is_left_in_another_language) {
    Rules rules = {
        {TRIES_STUCK, DUTY_FORCED, DUTY_FORCED, DUTY_FORCED, HOME_JUMP, START_SAFE, FINISH_PLACES}};
    Position start = position_opening(0x5, 2, true, COLOUR_GREEN);
    Page english = page_of(LANGUAGE_ENGLISH, &rules, &start);
    Page latin = page_of(LANGUAGE_SERBIAN_LATIN, &rules, &start);
    Page cyrillic = page_of(LANGUAGE_SERBIAN_CYRILLIC, &rules, &start);
    assert_int_equal(english.count, latin.count);
    assert_int_equal(english.count, cyrillic.count);
    for (int i = 0; i < english.count; i++) {
        assert_string_not_equal(english.paragraphs[i].body.text, latin.paragraphs[i].body.text);
        assert_string_not_equal(cyrillic.paragraphs[i].body.text, latin.paragraphs[i].body.text);
    }
}

TEST(names_fit_the_set_up_screen) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
            assert_in_range(columns(rulebook_rule_name(language, rule)), 1, 20);
            for (int value = 0; value < rule_value_count(rule); value++) {
                assert_in_range(columns(rulebook_value_name(language, rule, value)), 1, 24);
            }
        }
    }
}

TEST(a_game_opens_the_page_with_what_is_in_force) {
    Rules rules = {.value[RULE_HOME] = HOME_JUMP};
    Position start = position_opening(0x5, 3, true, COLOUR_GREEN);
    Page page = page_of(LANGUAGE_ENGLISH, &rules, &start);
    assert_string_equal(page.paragraphs[0].body.text, "In this game");
    assert_non_null(strstr(page.paragraphs[1].body.text, "Inside home: jumping allowed"));
    assert_non_null(strstr(page.paragraphs[2].body.text, "3 pieces"));
    assert_non_null(strstr(page.paragraphs[3].body.text, "Head start"));
    assert_string_equal(numbered_with(&page, "Changed in this game").text, "13. 14.");
}

TEST(the_traditional_game_marks_nothing) {
    Rules rules = {0};
    Position start = position_opening(0xF, MAX_PIECES, false, COLOUR_RED);
    Page page = page_of(LANGUAGE_ENGLISH, &rules, &start);
    assert_int_equal(page.paragraphs[2].kind, PARAGRAPH_HEADING);
    assert_int_equal(mentions(&page, "Changed in this game"), 0);
}

TEST(the_summary_names_only_what_differs) {
    Rules rules = {0};
    assert_string_equal(rulebook_summary(LANGUAGE_ENGLISH, &rules).text, "traditional rules");
    rules.value[RULE_TRIES] = TRIES_OPENING;
    rules.value[RULE_CAPTURE] = DUTY_FORCED;
    assert_string_equal(rulebook_summary(LANGUAGE_SERBIAN_LATIN, &rules).text,
                        "Tri pokušaja: samo na početku; Jedenje: obavezno");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_has_the_fourteen_rules_and_every_house_rule),
        cmocka_unit_test(no_paragraph_is_left_in_another_language),
        cmocka_unit_test(names_fit_the_set_up_screen),
        cmocka_unit_test(a_game_opens_the_page_with_what_is_in_force),
        cmocka_unit_test(the_traditional_game_marks_nothing),
        cmocka_unit_test(the_summary_names_only_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
