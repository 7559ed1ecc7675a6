/* What solving a tablebase takes, and what this machine has. All sizes are in bytes. */
#pragma once

#include "ai/tablebase/values.h"

typedef struct {
    uint64_t memory;
    uint64_t disk; /* Beyond what the tablebase and its checkpoint take already. */
} Resources;

/* For the tablebase at `path`, which need not exist; with `value_only`, as solver_settle leaves it.
 * False when memory runs out even for this. */
bool needs_to_solve(const Values *values, const char *path, int threads, bool value_only,
                    Resources *room);

/* A rough guess, from the rate of the machine in docs/figures.md. */
double needs_seconds(const Values *values, int solved, int threads);

/* What this process can take for these values, with the disk of `folder`. UINT64_MAX for what
 * cannot be told. */
Resources needs_available(const Values *values, const char *folder);
