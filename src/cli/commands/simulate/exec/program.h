/* One running copy of a student's bot, which is asked in the engine's protocol. */
#pragma once

#include "cli/commands/simulate/exec/child.h"
#include "core/rules/notation.h"

#include <stdatomic.h>

enum {
    MAX_QUESTIONS = 2,
    EXIT_WAIT = SECOND, /* For a program whose input or output has closed. */
};

typedef struct {
    char question[NOTATION_SIZE + sizeof "position "];
    char answer[NOTATION_SIZE]; /* Cut to fit, and safe to print. */
    bool answered;
} BotExchange;

typedef struct {
    Child child;
    int timeout; /* Seconds for each answer. */
    const atomic_bool
        *stopped; /* Once this is true, or after Ctrl-C, it is no longer waited for. */
    Rules rules;
    BotExchange last[MAX_QUESTIONS];
    int last_count;
    Problem problem; /* Its reason is NULL unless the program is at fault. */
} Program;

/* These are false if the program is at fault, or was no longer waited for. */
bool program_begin_game(Program *program, const Rules *rules);
bool program_choose(Program *program, const Position *position, int die, Move *move);
