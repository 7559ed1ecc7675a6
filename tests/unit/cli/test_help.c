#include "unit.h"

#include "cli/commands.h"

static void assert_translated(const char *english) {
    assert_string_not_equal(tr(LANGUAGE_SERBIAN_CYRILLIC, english), english);
}

TEST(all_help_is_translated_and_has_examples) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        assert_translated(COMMANDS[i]->summary);
        assert_translated(COMMANDS[i]->details);
        assert_translated(COMMANDS[i]->examples[0].meaning);
    }
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        assert_translated(FLAGS[id].help);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_help_is_translated_and_has_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
