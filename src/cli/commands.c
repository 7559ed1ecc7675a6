#include "cli/commands.h"

#include "cli/parse/suggest.h"

#include <string.h>

const Command *const COMMANDS[] = {
    &COMMAND_MENU,   &COMMAND_PLAY,       &COMMAND_RESUME,  &COMMAND_REPLAY, &COMMAND_REVIEW,
    &COMMAND_HINT,   &COMMAND_VERIFY,     &COMMAND_HISTORY, &COMMAND_RULES,  &COMMAND_SERVE,
    &COMMAND_BACKUP, &COMMAND_COPY_ROOMS, &COMMAND_INVITE,  &COMMAND_JOIN,   &COMMAND_SITE,
    &COMMAND_ENGINE, &COMMAND_SIMULATE,   &COMMAND_SOLVE,   &COMMAND_TRAIN,  &COMMAND_HELP,
};

const size_t COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0];

const Command *command_find(const char *name) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name != NULL && strcmp(name, COMMANDS[i]->name) == 0) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

bool command_refuse(const char *name, Mistake *mistake) {
    Text names = command_names();
    mistake->suggestion = suggest(name, names.text);
    if (mistake->suggestion.text[0] == '\0') {
        mistake->suggestion = suggest(name, flag_names(FLAGS_GLOBAL).text);
    }
    return problem_expected(&mistake->problem,
                            N_("there is no command '{found}'; the commands are {expected}"), name,
                            names.text);
}

Text command_names(void) {
    Text list = {""};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name != NULL) {
            words_add(&list, COMMANDS[i]->name);
        }
    }
    return list;
}

Text command_title(const Command *command) {
    return command->name != NULL ? text_format("covece %s", command->name) : text_of("covece");
}

Text command_synopsis(Language language, const Command *command) {
    static const char *const OPERANDS[] = {
        [OPERAND_FILE] = N_("FILE"),
        [OPERAND_FOLDER] = N_("DIR"),
        [OPERAND_COMMAND] = N_("COMMAND"),
        [OPERAND_URL] = "URL",
    };
    Text title = command_title(command);
    if (command->operand == OPERAND_NONE) {
        return title;
    }
    const char *operand = tr(language, OPERANDS[command->operand]);
    return text_format(command->needs_operand ? "%s %s" : "%s [%s]", title.text, operand);
}
