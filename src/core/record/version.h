/* The line that a record begins with, and the title above it. Private to the reader. */
#pragma once

#include "core/record/lines.h"

/* Reads up to and including `covece 1`, and refuses any other version. */
bool version_read(Lines *lines, bool *had_remarks, Problem *problem);

/* Whether `line`, which has no comment, is `covece 1`. */
bool version_is_current(const char *line);
