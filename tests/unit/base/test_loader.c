#include "base/loader.h"
#include "unit.h"

#include <string.h>

static const char *(*version)(void);

TEST(test_a_function_is_found) {
    Problem problem;
    assert_true(
        loader_import(LIBRARY_FILE("curl", 4), &(Import){"curl_version", &version}, 1, &problem));
    assert_non_null(strstr(version(), "libcurl/"));
}

TEST(test_what_is_missing_is_named) {
    Problem problem;
    assert_false(loader_import(LIBRARY_FILE("absent", 1), NULL, 0, &problem));
    assert_string_equal(problem.expected, LIBRARY_FILE("absent", 1));
    assert_false(
        loader_import(LIBRARY_FILE("curl", 4), &(Import){"curl_absent", &version}, 1, &problem));
    assert_non_null(strstr(problem.found, "curl_absent"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_function_is_found),
        cmocka_unit_test(test_what_is_missing_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
