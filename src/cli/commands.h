/* The commands. Each is one file in commands/, declared here and listed in COMMANDS. */
#pragma once

#include "cli/parse/arguments.h"
#include "terminal/common/player.h"

typedef enum {
    OPERAND_NONE,
    OPERAND_FILE,
    OPERAND_FOLDER,
    OPERAND_COMMAND,
    OPERAND_URL,
} Operand;

typedef struct {
    const char *line; /* For the shell; never translated. */
    const char *meaning;
} Example;

enum {
    MAX_EXAMPLES = 4
};

struct Command {
    const char *name; /* NULL for the menu. */
    const char *summary;
    const char *details;
    Example examples[MAX_EXAMPLES];
    FlagSet flags; /* Besides FLAGS_GLOBAL. */
    FlagSet needed_flags;
    Operand operand;
    bool needs_operand;
    bool reads_environment; /* For the flags that are not given; see environment.h. */
    bool for_programs;      /* Runs without the settings and the locale. */
    /* Returns the exit status. --lang and --pace have been applied to `player`. */
    int (*run)(const Arguments *arguments, Player *player);
};

extern const Command COMMAND_MENU;
extern const Command COMMAND_PLAY;
extern const Command COMMAND_RESUME;
extern const Command COMMAND_REPLAY;
extern const Command COMMAND_REVIEW;
extern const Command COMMAND_HINT;
extern const Command COMMAND_VERIFY;
extern const Command COMMAND_HISTORY;
extern const Command COMMAND_RULES;
extern const Command COMMAND_SERVE;
extern const Command COMMAND_BACKUP;
extern const Command COMMAND_INVITE;
extern const Command COMMAND_JOIN;
extern const Command COMMAND_COPY_ROOMS;
extern const Command COMMAND_SITE;
extern const Command COMMAND_SIMULATE;
extern const Command COMMAND_ENGINE;
extern const Command COMMAND_SOLVE;
extern const Command COMMAND_TRAIN;
extern const Command COMMAND_HELP;

/* In the order that help lists them, the menu first. */
extern const Command *const COMMANDS[];
extern const size_t COMMAND_COUNT;

/* Or NULL. */
const Command *command_find(const char *name);

/* Says that there is no such command, and returns false. */
bool command_refuse(const char *name, Mistake *mistake);

/* As a list for suggest.h. */
Text command_names(void);

/* "covece play", or "covece" for the menu. */
Text command_title(const Command *command);

/* "covece resume [FILE]". */
Text command_synopsis(Language language, const Command *command);

static inline FlagSet command_flags(const Command *command) {
    return command->flags | FLAGS_GLOBAL;
}

static inline bool command_takes_path(const Command *command) {
    return command->operand == OPERAND_FILE || command->operand == OPERAND_FOLDER;
}
