/* A program and its arguments from one text, without a shell. */
#pragma once

#include "base/path.h"
#include "base/problem.h"

/* `words` points into `bytes`, so do not copy this. */
typedef struct {
    char bytes[PATH_SIZE];
    char *words[PATH_SIZE / 2 + 1]; /* Ends with NULL. */
} CommandLine;

/* The path of a file is one word. Any other text is split at the spaces that are not inside '…' or
 * "…", and nothing else in it is special. */
bool command_line_read(const char *text, CommandLine *line, Problem *problem);
