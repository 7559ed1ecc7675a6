/* Holds the manual page to the tables that the parser reads. */
#include "unit.h"

#include "cli/commands.h"
#include "cli/parse/suggest.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[32768];
} Page;

typedef struct {
    const char *path;
    const char *quote;          /* What stands round a command or a flag. */
    const char *command_begins; /* What comes before each command's entry. */
    const char *flags_begin;    /* What comes before the list of its flags, which ends the line. */
} Manual;

static const Manual MANUALS[] = {
    {"../packaging/covece.6.scd", "*", "\n*covece", "Flags: "},
};

static Page read_page(const Manual *manual) {
    Page page = {""};
    FILE *file = fopen(manual->path, "r");
    assert_non_null(file);
    assert_in_range(fread(page.text, 1, sizeof page.text - 1, file), 1, sizeof page.text - 2);
    fclose(file);
    return page;
}

static const char *find(const Manual *manual, const char *text, const char *wanted) {
    const char *found = strstr(text, wanted);
    if (found == NULL) {
        fail_msg("%s lacks %s", manual->path, wanted);
    }
    return found;
}

/* The flags that the first `length` bytes of `text` mention, each of which must exist. */
static Text flags_mentioned(const char *text, size_t length) {
    Text list = {""};
    for (const char *at = strstr(text, "--"); at != NULL && at < text + length;
         at = strstr(at + 2, "--")) {
        Text name = text_format("%.*s", (int)strspn(at, "-abcdefghijklmnopqrstuvwxyz"), at);
        if (name.text[strspn(name.text, "-")] != '\0') {
            assert_string_equal(name.text, suggest(name.text, flag_names(FLAGS_ALL).text).text);
            words_add(&list, name.text);
        }
    }
    return list;
}

static void check_command(const Manual *manual, const Page *page, const Command *command) {
    Text synopsis = command_synopsis(LANGUAGE_ENGLISH, command);
    const char *after_name = synopsis.text + strlen("covece");
    Text heading = text_format("%s%s%s", manual->command_begins, after_name, manual->quote);
    const char *entry = find(manual, page->text, heading.text);
    const char *next = strstr(entry + 1, manual->command_begins);
    const char *flags = strstr(entry, manual->flags_begin);
    if (flags == NULL || (next != NULL && next < flags)) {
        flags = "";
    }
    assert_string_equal(flags_mentioned(flags, strcspn(flags, "\n")).text,
                        flag_names(command->flags).text);
}

static void check_flag(const Manual *manual, const Page *page, FlagId id) {
    Text usage = text_of(FLAGS[id].name);
    if (FLAGS[id].value != NULL) {
        text_append(&usage, " ", FLAGS[id].value);
    }
    find(manual, page->text, text_format("%s%s%s", manual->quote, usage.text, manual->quote).text);

    Text choices = flag_choices(id);
    Text choice;
    for (const char *rest = choices.text; words_next(&rest, &choice);) {
        find(manual, page->text, choice.text);
    }
}

static void check_manual(const Manual *manual) {
    Page page = read_page(manual);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        check_command(manual, &page, COMMANDS[i]);
    }
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        check_flag(manual, &page, id);
    }
    flags_mentioned(page.text, strlen(page.text));
}

TEST(the_manual_page_has_every_command_flag_and_choice) {
    check_manual(&MANUALS[0]);
}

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
        cmocka_unit_test(the_manual_page_has_every_command_flag_and_choice),
        cmocka_unit_test(all_help_is_translated_and_has_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
