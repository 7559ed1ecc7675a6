#include "base/patch.h"
#include "unit.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_BYTES = 1024
};

static void assert_patch_leads(const char *before, const char *after, char *patch) {
    size_t size = patch_write(patch, 2 * (size_t)TEXT_BYTES, before, after);
    assert_int_equal(size, strlen(patch));
    char *made = patch_apply(before, patch);
    assert_non_null(made);
    assert_string_equal(made, after);
    free(made);
}

TEST(the_example_in_the_header) {
    char patch[2 * TEXT_BYTES];
    assert_patch_leads("{\"rev\":7,\"phase\":\"roll\",\"rules\":\"tries=one\"}",
                       "{\"rev\":8,\"phase\":\"move\",\"rules\":\"tries=one\"}", patch);
    assert_string_equal(patch, "0 7 8\t1 10 move\t4 22");
}

/* Its letters share their first bytes, or their last. */
static void make_text(char *text, unsigned short chance[3]) {
    static const char *const WORDS[] = {",\"name\":", ",\"rolls\":", "а", "б", "Ѱ",
                                        "😀",          "😁",           " ", "7", ","};
    for (long count = 1 + nrand48(chance) % 80; count > 0; count--) {
        text = stpcpy(text, WORDS[(size_t)nrand48(chance) % (sizeof WORDS / sizeof WORDS[0])]);
    }
}

static bool has_only_whole_characters(const char *text) {
    int due = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        if (((*byte & 0xC0) == 0x80) != (due > 0)) {
            return false;
        }
        due = due > 0 ? due - 1 : (*byte >= 0xC0) + (*byte >= 0xE0) + (*byte >= 0xF0);
    }
    return due == 0;
}

TEST(any_text_leads_to_any_other_in_whole_characters) {
    unsigned short chance[3] = {1, 2, 3};
    for (int i = 0; i < 5000; i++) {
        char before[TEXT_BYTES];
        char after[TEXT_BYTES];
        char patch[2 * TEXT_BYTES];
        make_text(before, chance);
        make_text(after, chance);
        assert_patch_leads(before, after, patch);
        assert_true(has_only_whole_characters(patch));
    }
}

TEST(a_patch_that_does_not_fit_is_not_made) {
    char patch[60];
    assert_int_equal(patch_write(patch, sizeof patch, "{}", "{\"a\":\"a text that is new\"}"), 0);
}

TEST(a_wrong_patch_is_refused) {
    static const char *const WRONG[] = {
        "",    "x",    "0",    "0 5",      "-1 1",    "5 0 x",
        "2 3", "0 -1", "0 1x", "0 4\t0 1", "0 1\t\t", "99999999999999999999 1",
    };
    for (size_t i = 0; i < sizeof WRONG / sizeof WRONG[0]; i++) {
        assert_null(patch_apply("abcd", WRONG[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_in_the_header),
        cmocka_unit_test(any_text_leads_to_any_other_in_whole_characters),
        cmocka_unit_test(a_patch_that_does_not_fit_is_not_made),
        cmocka_unit_test(a_wrong_patch_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
