/* Amounts of memory and disk, as people type and read them. */
#pragma once

#include "cli/parse/arguments.h"

/* A flag's value such as 512M, 1.5G or 20GiB, in bytes. Units are powers of 1024. */
bool sizes_read(const Arguments *arguments, FlagId id, uint64_t *bytes, Mistake *mistake);

/* "1.5 GiB". A need is rounded up and a supply down, so that a shortage always shows. */
Text sizes_text(uint64_t bytes, bool round_up);
