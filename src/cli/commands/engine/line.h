/* Gathers bytes into lines, in fixed memory however long they are. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    LINE_MAX_BYTES = 4096
};

/* All zeros is an empty line. */
typedef struct {
    char text[LINE_MAX_BYTES + 1]; /* Terminated, and without the newline. */
    size_t length;
    bool too_long; /* Then `text` is only its beginning. */
} Line;

/* True when `byte` ends the line. Clear the line before the next byte. */
bool line_add(Line *line, char byte);

void line_clear(Line *line);
