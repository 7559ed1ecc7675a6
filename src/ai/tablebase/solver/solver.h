/* Solving a tablebase: slice after slice, each in sweeps until it no longer changes. */
#pragma once

#include "ai/tablebase/file.h"

typedef struct {
    int threads;
    bool portable; /* Use no wider vectors than every processor has. */
    /* Told how much is done, counted as solver_work counts. False stops the solving. */
    bool (*report)(void *context, uint64_t done);
    void *context;
    /* The tablebase's path, to keep checkpoints within a slice; or NULL. */
    const char *checkpoint_beside;
    int checkpoint_seconds; /* The least time between them. */
} SolverOptions;

typedef enum {
    SOLVER_FINISHED,
    SOLVER_STOPPED,
    SOLVER_FAILED,
} SolverOutcome;

/* The cells to be worked out in the first `slices` slices, at the usual number of sweeps. */
uint64_t solver_work(const Values *values, int slices);

/* Solves the slices that a claimed tablebase still lacks. */
SolverOutcome solver_run(Tablebase *file, const SolverOptions *options, Problem *problem);

typedef struct {
    double chance;      /* Of the seat to roll. */
    double last_change; /* The largest in the last sweep. */
} Settled;

/* The same, but the last slice, which is nearly half of a tablebase, only settles and is not
 * written. That gives the chance in `opening`, whose seats stand alike, with a piece in the base
 * and the emptiest home. The slice's checkpoint stays, so that solver_run can finish the tablebase
 * with one sweep. */
SolverOutcome solver_settle(Tablebase *file, const SolverOptions *options, const Position *opening,
                            Settled *settled, Problem *problem);

/* Tests the solved slices against their checksums. It reports how many values are behind it. */
SolverOutcome solver_verify(const Tablebase *file, const SolverOptions *options, Problem *problem);

/* Removes a tablebase and its checkpoint, unless it is being solved. */
bool solver_discard(const char *path, Problem *problem);
