#include "terminal/screen/canvas.h"
#include "unit.h"

#include <locale.h>

enum {
    WIDTH = 6,
    HEIGHT = 2,
};

static Canvas canvas;

static int begin(__attribute__((unused)) void **state) {
    canvas.unicode = true;
    canvas_begin(&canvas, WIDTH, HEIGHT);
    return setlocale(LC_CTYPE, "C.UTF-8") != NULL ? 0 : -1;
}

static int end(__attribute__((unused)) void **state) {
    canvas_free(&canvas);
    return 0;
}

static Text row(int y) {
    Text shown = {0};
    for (int x = 0; x < WIDTH; x++) {
        text_append(&shown, "", text_format("%ls", canvas.cells[y * WIDTH + x].text).text);
    }
    return shown;
}

static int write_at(int x, int y, const char *text) {
    return canvas_text(&canvas, x, y, STYLE_PLAIN, text);
}

TEST(a_wide_character_takes_two_columns_and_a_mark_none) {
    assert_int_equal(write_at(0, 0, "Љ🎲e\u0301"), 4);
    assert_int_equal(canvas_measure(&canvas, "Љ🎲e\u0301"), 4);
    assert_int_equal(write_at(4, 0, "ab"), WIDTH);
    assert_int_equal(canvas.cells[2].text[0], L'\0');
    assert_int_equal(canvas.cells[4].text[0], L'a');
}

TEST(writing_over_half_of_a_wide_character_blanks_the_other) {
    write_at(0, 0, "🎲🎲🎲");
    write_at(0, 0, "a");
    write_at(5, 0, "b");
    assert_string_equal(row(0).text, "a 🎲 b");
    write_at(0, 1, "🎲🎲🎲");
    write_at(1, 1, "日");
    assert_string_equal(row(1).text, " 日 🎲");
}

TEST(drawing_is_clipped_at_every_edge) {
    write_at(-2, 0, "abc");
    write_at(4, 0, "defg");
    write_at(0, -1, "above");
    write_at(0, HEIGHT, "below");
    canvas_pixel(&canvas, 1, -1, 1);
    canvas_pixel(&canvas, 1, 2 * HEIGHT, 1);
    assert_string_equal(row(0).text, "c   de");
    assert_string_equal(row(1).text, "      ");
    canvas_fill(&canvas, (Rect){-9, -9, 99, 99}, STYLE_PLAIN);
    assert_string_equal(row(0).text, "      ");
}

TEST(a_wide_character_across_an_edge_leaves_a_space) {
    write_at(WIDTH - 1, 0, "🎲");
    write_at(-1, 1, "🎲");
    assert_string_equal(row(0).text, "      ");
    assert_string_equal(row(1).text, "      ");
}

TEST(a_cut_never_splits_a_wide_character) {
    write_at(0, 0, "xxxxxx");
    assert_int_equal(canvas_text_cut(&canvas, 0, 0, 4, STYLE_PLAIN, "🎲🎲🎲"), 3);
    assert_string_equal(row(0).text, "🎲…xxx");
}

TEST(a_paragraph_stays_in_its_area) {
    const char *words = "one two three";
    assert_int_equal(canvas_paragraph_rows(&canvas, 5, words), 3);
    assert_int_equal(canvas_paragraph(&canvas, (Rect){1, 0, 5, 2}, STYLE_PLAIN, words), 2);
    assert_string_equal(row(0).text, " one  ");
    assert_non_null(wcschr(canvas.cells[2 * WIDTH - 1].text, L'…'));
}

TEST(control_characters_never_reach_a_cell) {
    write_at(0, 0, "a\033[2J");
    assert_string_equal(row(0).text, "a?[2J ");
}

TEST(without_unicode_text_is_ascii) {
    canvas.unicode = false;
    assert_int_equal(write_at(0, 0, "Љиљ"), 5);
    assert_string_equal(row(0).text, "Ljilj ");
}

TEST(a_click_means_the_topmost_hotspot) {
    canvas_hotspot(&canvas, (Rect){0, 0, 4, 1}, 'a', 0);
    canvas_hotspot(&canvas, (Rect){2, 0, 1, 1}, 'b', 0);
    static const int KEYS[] = {'a', 'a', 'b', 'a', INPUT_CLICK};
    for (int x = 0; x < 5; x++) {
        assert_int_equal(canvas_resolve(&canvas, (Input){.key = INPUT_CLICK, .x = x}).key, KEYS[x]);
    }
}

#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(a_wide_character_takes_two_columns_and_a_mark_none),
        CANVAS_TEST(writing_over_half_of_a_wide_character_blanks_the_other),
        CANVAS_TEST(drawing_is_clipped_at_every_edge),
        CANVAS_TEST(a_wide_character_across_an_edge_leaves_a_space),
        CANVAS_TEST(a_cut_never_splits_a_wide_character),
        CANVAS_TEST(a_paragraph_stays_in_its_area),
        CANVAS_TEST(control_characters_never_reach_a_cell),
        CANVAS_TEST(without_unicode_text_is_ascii),
        CANVAS_TEST(a_click_means_the_topmost_hotspot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
