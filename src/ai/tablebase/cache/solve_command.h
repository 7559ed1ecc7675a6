/* The command that gives a tablebase which is missing or of no use. Private to this folder. */
#pragma once

#include "ai/tablebase/file.h"

typedef struct {
    char text[PROBLEM_DETAIL_SIZE];
} SolveCommand;

/* `solve` is how the user would start `covece solve`. With `anew` it replaces what is there. */
SolveCommand solve_command_for(const char *solve, const TablebaseKind *kind, bool anew);
