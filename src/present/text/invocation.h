/* How this process was started, so that a hint names a command that works for its reader:
 * "covece resume" once installed, "./run.sh resume" from a clone. */
#pragma once

#include "present/text/text.h"

/* Call once, at the start, with argv[0]. `name` must live as long as the process. */
void invocation_set(const char *name);

/* The line to type to run this program with `arguments`. */
Text invocation_line(const char *arguments);
