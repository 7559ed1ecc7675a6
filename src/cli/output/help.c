#include "cli/output/help.h"

#include "cli/output/output.h"

enum {
    MARGIN = 2,
    GAP = 2,
    MEANING_INDENT = 6,
};

static int larger(int a, int b) {
    return a > b ? a : b;
}

static Text in_margin(const char *text) {
    return text_format("%*s%s", MARGIN, "", text);
}

static void print_heading(const Player *player, const char *english) {
    putchar('\n');
    output_line(player, stdout, tr(player->language, english));
}

static void print_paragraph(const Player *player, const char *english) {
    putchar('\n');
    output_hanging(player, "", 0, tr(player->language, english));
}

static Text command_label(const Player *player, const Command *command) {
    return in_margin(command_synopsis(player->language, command).text);
}

static void print_commands(const Player *player) {
    int widest = 0;
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        widest = larger(widest, output_width(player, command_label(player, COMMANDS[i]).text));
    }
    print_heading(player, N_("Commands:"));
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        output_hanging(player, command_label(player, COMMANDS[i]).text, widest + GAP,
                       tr(player->language, COMMANDS[i]->summary));
    }
}

static Text flag_label(const Player *player, const Flag *flag) {
    Text label = text_of(flag->short_name != NULL ? flag->short_name : "");
    text_append(&label, ", ", flag->name);
    if (flag->value != NULL) {
        text_append(&label, " ", tr(player->language, flag->value));
    }
    return in_margin(label.text);
}

static void print_flags(const Player *player, FlagSet flags) {
    int widest = 0;
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(flags, id)) {
            widest = larger(widest, output_width(player, flag_label(player, &FLAGS[id]).text));
        }
    }
    print_heading(player, N_("Flags:"));
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(flags, id)) {
            Text help = flag_help(player->language, id);
            output_hanging(player, flag_label(player, &FLAGS[id]).text, widest + GAP, help.text);
        }
    }
}

static void print_examples(const Player *player, const Example examples[MAX_EXAMPLES]) {
    print_heading(player, N_("Examples:"));
    for (int i = 0; i < MAX_EXAMPLES && examples[i].line != NULL; i++) {
        output_line(player, stdout, in_margin(examples[i].line).text);
        output_hanging(player, "", MEANING_INDENT, tr(player->language, examples[i].meaning));
    }
}

void help_print(const Player *player, const Command *command) {
    Language language = player->language;
    bool overview = command == &COMMAND_MENU;
    Text synopsis = overview ? text_format("covece [%s]", tr(language, "COMMAND"))
                             : command_synopsis(language, command);
    output_line(player, stdout,
                SAY(language, "Usage: {command} [FLAGS]", "command", synopsis.text).text);
    print_paragraph(player, command->details);
    if (overview) {
        print_commands(player);
    }
    print_flags(player, command_flags(command));
    print_examples(player, command->examples);
}
