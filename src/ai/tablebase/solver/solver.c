#include "ai/tablebase/solver/solver.h"

#include "ai/tablebase/solver/checkpoint.h"
#include "base/clock.h"
#include "base/disk.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum {
    USUAL_SWEEPS = 14,
    /* A sweep shrinks the error about fourfold, so after this change and the sweep that writes,
     * what is left is near the rounding of floats. */
    SETTLED = CERTAIN / 1000000,
    MOST_SWEEPS = 200,
};

typedef struct {
    Tablebase *file;
    const SolverOptions *options;
    const Slice *slice;
    SliceSweep sweep;
    SliceStage stage;
    uint64_t done_before;
    _Atomic uint64_t checksum;
    atomic_int write_error;
    bool stopped;
} Solving;

/* A cell is two values: a pair of sides, with either to roll. */
static uint64_t cells_of(const Slice *slice) {
    return slice->size / 2;
}

uint64_t solver_work(const Values *values, int slices) {
    uint64_t work = 0;
    for (int slice = 0; slice < slices; slice++) {
        work += USUAL_SWEEPS * cells_of(&values->slices[slice]);
    }
    return work;
}

/* Neighbouring rows follow each other within a band, so each band takes one write. */
static bool write_plane(Solving *solving, int first, const WindowRow *rows, int count,
                        bool rolling) {
    const Slice *slice = solving->slice;
    Plane plane = values_plane(&solving->file->values, slice);
    uint64_t start = slice->offset + (rolling ? 0 : slice->size / 2);
    for (int column = 0; column < plane.columns; column += BAND) {
        Value values[PANEL * BAND];
        size_t width = (size_t)plane_band_width(plane, column);
        for (int i = 0; i < count; i++) {
            const Value *row = rolling ? rows[i].rolling : rows[i].waiting;
            memcpy(&values[(size_t)i * width], &row[column], width * sizeof(Value));
        }
        uint64_t share = 0;
        if (!tablebase_write(solving->file, start + plane_offset(plane, first, column), values,
                             (size_t)count * width, &share)) {
            solving->write_error = errno;
            return false;
        }
        solving->checksum += share;
    }
    return true;
}

static bool write_rows(void *context, int first, const WindowRow *rows, int count) {
    Solving *solving = context;
    return write_plane(solving, first, rows, count, true) &&
           (solving->slice->row_home == solving->slice->column_home ||
            write_plane(solving, first, rows, count, false));
}

static bool report(void *context, double share) {
    Solving *solving = context;
    double sweeps = fmin(solving->stage.sweeps + share, USUAL_SWEEPS);
    double cells = (double)cells_of(solving->slice);
    solving->stopped = !solving->options->report(solving->options->context,
                                                 solving->done_before + (uint64_t)(sweeps * cells));
    return !solving->stopped;
}

static bool sweep_once(Solving *solving, RowWriter *write, Problem *problem) {
    SweepOptions options = {solving->options->threads, write, report, solving};
    solving->stage.change = sweep_run(&solving->sweep, &options);
    solving->stage.sweeps++;
    return solving->stage.change >= 0 ||
           disk_check(solving->write_error != 0 ? solving->write_error : ENOMEM, problem);
}

/* With `keep_last`, the last sweep's checkpoint is written however soon it comes. */
static bool converge(Solving *solving, bool keep_last, Problem *problem) {
    const char *table = solving->options->checkpoint_beside;
    if (table != NULL &&
        !slice_checkpoint_read(table, solving->file, &solving->sweep, &solving->stage, problem)) {
        return false;
    }
    Millis kept = clock_now();
    while (solving->stage.change > SETTLED) {
        if (solving->stage.sweeps >= MOST_SWEEPS) {
            return problem_set(problem, N_("the values do not settle"));
        }
        if (!sweep_once(solving, NULL, problem)) {
            return false;
        }
        bool due = clock_now() - kept >= (Millis)solving->options->checkpoint_seconds * SECOND;
        if (table != NULL && (due || (keep_last && solving->stage.change <= SETTLED))) {
            if (!slice_checkpoint_write(table, solving->file, &solving->sweep, solving->stage,
                                        problem)) {
                return false;
            }
            kept = clock_now();
        }
    }
    return true;
}

/* Prepares the tablebase's next slice. `end` must follow, whether or not it could. */
static bool begin(Solving *solving, Tablebase *file, const SolverOptions *options,
                  Problem *problem) {
    int index = (int)file->header.solved;
    *solving = (Solving){file, options, &file->values.slices[index], .stage = {0, CERTAIN},
                         .done_before = solver_work(&file->values, index)};
    bool ready = sweep_plan(&solving->sweep, &file->values, solving->slice,
                            equations_for(options->portable)) &&
                 sweep_allocate(&solving->sweep);
    return disk_check(ready ? 0 : ENOMEM, problem);
}

static SolverOutcome end(Solving *solving, bool finished) {
    sweep_close(&solving->sweep);
    tablebase_release(solving->file);
    if (!finished) {
        return solving->stopped ? SOLVER_STOPPED : SOLVER_FAILED;
    }
    return SOLVER_FINISHED;
}

static SolverOutcome solve_next(Tablebase *file, const SolverOptions *options, Problem *problem) {
    Solving solving;
    bool solved = begin(&solving, file, options, problem) && converge(&solving, false, problem) &&
                  sweep_once(&solving, write_rows, problem) &&
                  tablebase_commit(file, solving.checksum, solving.stage.change, problem);
    if (solved && options->checkpoint_beside != NULL) {
        slice_checkpoint_remove(options->checkpoint_beside);
    }
    return end(&solving, solved);
}

static SolverOutcome solve_until(Tablebase *file, int slices, const SolverOptions *options,
                                 Problem *problem) {
    SolverOutcome outcome = SOLVER_FINISHED;
    while (outcome == SOLVER_FINISHED && file->header.solved < (uint32_t)slices) {
        outcome = solve_next(file, options, problem);
    }
    return outcome;
}

SolverOutcome solver_run(Tablebase *file, const SolverOptions *options, Problem *problem) {
    return solve_until(file, file->values.slice_count, options, problem);
}

SolverOutcome solver_settle(Tablebase *file, const SolverOptions *options, const Position *opening,
                            Settled *settled, Problem *problem) {
    const Values *values = &file->values;
    assert(file->header.solved < (uint32_t)values->slice_count);
    SolverOutcome outcome = solve_until(file, values->slice_count - 1, options, problem);
    if (outcome != SOLVER_FINISHED) {
        return outcome;
    }
    Solving solving;
    bool finished = begin(&solving, file, options, problem) && converge(&solving, true, problem);
    if (finished) {
        int place = sides_index(&values->sides, opening, opening->turn) -
                    values->sides.first[solving.slice->row_home];
        *settled = (Settled){(double)sweep_kept_value(&solving.sweep, place, place) / CERTAIN,
                             (double)solving.stage.change / CERTAIN};
    }
    return end(&solving, finished);
}

SolverOutcome solver_verify(const Tablebase *file, const SolverOptions *options, Problem *problem) {
    for (int slice = 0; slice < (int)file->header.solved; slice++) {
        if (!options->report(options->context, file->values.slices[slice].offset)) {
            return SOLVER_STOPPED;
        }
        if (!tablebase_verify(file, slice)) {
            tablebase_damaged(problem);
            return SOLVER_FAILED;
        }
    }
    return SOLVER_FINISHED;
}

bool solver_discard(const char *path, Problem *problem) {
    if (!tablebase_remove(path, problem)) {
        return false;
    }
    slice_checkpoint_remove(path);
    return true;
}
