/* A command line, sorted into its command, flags and operand. values.h reads the values. */
#pragma once

#include "cli/flags.h"
#include "cli/parse/mistake.h"

typedef struct Command Command;

/* The strings point into the words that were read, or into the environment. */
typedef struct {
    const Command *command;         /* The menu if none is named. */
    const char *values[FLAG_COUNT]; /* NULL if not given; empty for a switch. */
    FlagSet from_environment;
    const char *operand; /* Or NULL. */
} Arguments;

/* False for bad usage, with the first mistake. Even then `arguments` holds all that could be read,
 * so that --lang applies to the complaint. */
bool arguments_read(int count, const char *const *words, Arguments *arguments, Mistake *mistake);

static inline bool arguments_has(const Arguments *arguments, FlagId id) {
    return arguments->values[id] != NULL;
}
