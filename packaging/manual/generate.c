/* Writes the reference of the commands and the flags from their tables. It runs during the build:
 *   generate_manual man < covece.6.scd    the manual page, with the reference at its MARK
 *   generate_manual docs                  docs/flags.md */
#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

#define MARK "; The commands and the flags are generated here.\n"

static Text usage_of(FlagId id) {
    const Flag *flag = &FLAGS[id];
    Text usage = text_of(flag->short_name != NULL ? flag->short_name : "");
    text_append(&usage, ", ", flag->name);
    if (flag->value != NULL) {
        text_append(&usage, " ", flag->value);
    }
    return usage;
}

static Text meaning_of(FlagId id) {
    Text meaning = text_format("%s.", flag_help(LANGUAGE_ENGLISH, id).text);
    if (FLAGS[id].notes != NULL) {
        text_append(&meaning, " ", FLAGS[id].notes);
    }
    return meaning;
}

static void print_man_paragraph(const char *text) {
    putchar('\t');
    for (; *text != '\0'; text++) {
        if (strchr("\\*_", *text) != NULL) {
            putchar('\\');
        }
        putchar(*text);
    }
    puts("\n");
}

static void print_man_reference(void) {
    puts("# COMMANDS\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = COMMANDS[i];
        printf("*%s*\n", command_synopsis(LANGUAGE_ENGLISH, command).text);
        print_man_paragraph(command->details);
        if (command->flags != 0) {
            print_man_paragraph(text_format("Flags: %s", flag_names(command->flags).text).text);
        }
    }
    printf("# FLAGS\n\nEvery command takes %s.\n\n", flag_names(FLAGS_GLOBAL).text);
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        printf("*%s*\n", usage_of(id).text);
        print_man_paragraph(meaning_of(id).text);
    }
}

static void print_man(void) {
    char line[TEXT_SIZE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        if (strcmp(line, MARK) == 0) {
            print_man_reference();
        } else {
            fputs(line, stdout);
        }
    }
}

static void print_docs(void) {
    puts("# Commands and flags\n\n"
         "<!-- From src/cli/flags.c, by: cmake --build build --target flags_page -->\n\n"
         "| Command | Job | Flags |\n|---|---|---|");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = COMMANDS[i];
        printf("| `%s` | %s | ", command_synopsis(LANGUAGE_ENGLISH, command).text,
               command->summary);
        printf(command->flags != 0 ? "`%s` |\n" : "%s|\n", flag_names(command->flags).text);
    }
    printf("\nEvery command takes `%s`.\n\n| Flag | Meaning |\n|---|---|\n",
           flag_names(FLAGS_GLOBAL).text);
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        printf("| `%s` | %s |\n", usage_of(id).text, meaning_of(id).text);
    }
}

int main(int argc, char **argv) {
    const char *wanted = argc == 2 ? argv[1] : "";
    if (strcmp(wanted, "man") == 0) {
        print_man();
    } else if (strcmp(wanted, "docs") == 0) {
        print_docs();
    } else {
        fputs("usage: generate_manual man|docs\n", stderr);
        return STATUS_BAD_USAGE;
    }
    return fflush(stdout) != 0 || ferror(stdout) ? STATUS_FAILED : STATUS_DONE;
}
