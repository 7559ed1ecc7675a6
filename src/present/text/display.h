/* Fitting text to a terminal. The widths need display_use_locale to have been called. */
#pragma once

#include "present/text/text.h"

#include <stdint.h>

/* Sets the character locale from the environment, falling back to C.UTF-8 when that is unset or
 * not installed. False if the terminal is to get ASCII alone. */
bool display_use_locale(void);

/* `text` in composed form, with '?' for whatever a terminal cannot show safely. */
Text display_clean(const char *text);

/* `text` in ASCII: Đorđe and Ђорђе both become Djordje. */
Text display_ascii(const char *text);

/* Negative if the character cannot be shown. */
int display_character_width(uint32_t code_point);

/* Columns that clean text takes. */
int display_width(const char *text);

/* `text`, ending in `ellipsis` if it had to be cut to `width` columns. */
Text display_cut(const char *text, int width, const char *ellipsis);

/* Takes the next line of at most `width` columns off `*text`, breaking at spaces where it can and
 * always at a newline. False when nothing is left. */
bool display_next_line(const char **text, int width, Text *line);

/* Decodes the character at `text`, and returns its length. A broken byte is a '?' of length 1. */
size_t display_next_character(const char *text, uint32_t *code_point);
