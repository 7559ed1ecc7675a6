/* Flags from the environment, for the commands of a host: --public-url is COVECE_PUBLIC_URL. */
#pragma once

#include "cli/parse/arguments.h"

/* Fills in the command's own flags that were not given, if it reads the environment. */
bool environment_read(Arguments *arguments, Mistake *mistake);

/* What to blame for a value: its flag's name, or its variable's. Valid until the next call. */
const char *environment_source(const Arguments *arguments, FlagId id);

/* The variable whose value `problem` is about, or NULL. Valid as long. */
const char *environment_at_fault(const Arguments *arguments, const Problem *problem);
