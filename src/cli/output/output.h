/* Printing for the commands that have no front end: in ASCII alone where the terminal needs that.
 */
#pragma once

#include "cli/parse/mistake.h"
#include "present/json/writer.h"
#include "terminal/common/player.h"

#include <stdio.h>

/* One line, not wrapped, and made safe to print. */
void output_line(const Player *player, FILE *stream, const char *text);

/* The columns that `text` takes as it would be printed. */
int output_width(const Player *player, const char *text);

/* Wraps `body` on standard output, `indent` columns in. `label` stands in the first line's margin,
 * or on a line of its own if it does not fit there. */
void output_hanging(const Player *player, const char *label, int indent, const char *body);

/* Prints the text as one line, and releases it. Returns the exit status. */
int output_json(const Player *player, JsonWriter *json);

/* The player's notice, if there is one, on standard error. */
void output_notice(const Player *player);

/* These write to standard error and return STATUS_FAILED. `file` may be NULL. */
int output_error(const Player *player, const char *message);
int output_no_memory(const Player *player);
int output_problem(const Player *player, const char *file, const Problem *problem);
int output_mistake(const Player *player, const Mistake *mistake);
