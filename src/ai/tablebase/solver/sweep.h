/* Solving one slice, in sweeps over its rows from the most advanced back.
 *
 * Every move leads at most six levels up, to a row that this sweep has already done. So only a
 * window of the latest rows is in memory. The one thing that leads down is the capture of a row's
 * piece. It leads to a row with a piece in the base, and those few rows are kept from the sweep
 * before. They are all that has to converge, and all that a checkpoint needs.
 *
 * Where the two homes are equal, a cell is the mirror of another. A sweep that writes nothing then
 * works out only the columns that are not above their row's level. */
#pragma once

#include "ai/tablebase/solver/equations.h"

enum {
    STRETCH = 64 /* The cells of a row that are weighed at a time. */
};

/* Rows of one level, which do not depend on each other. */
typedef struct {
    int first;    /* In the sweep's `order`. */
    int count;    /* Up to PANEL. */
    int earlier;  /* The batches of higher levels, which must all be done first. */
    bool mirrors; /* The rows are done, and only their mirror is left to keep. */
} RowBatch;

/* A row of the window. Its planes lie apart, since five dice in six read only `waiting`. */
typedef struct {
    Value *rolling;
    Value *waiting;
} WindowRow;

/* Takes `count` finished rows, from row `first` on, on any thread. False stops the sweep. */
typedef bool RowWriter(void *context, int first, const WindowRow *rows, int count);

typedef struct {
    const Values *values;
    const Equations *equations;
    EquationRules game;
    Axis rows;
    Axis columns;
    int blocks;     /* The cells in a row. */
    int32_t *order; /* The rows and their exits, by falling level. */
    int32_t *slots; /* Where in the window each of those is. */
    RowBatch *batches;
    int batch_count;
    int window_rows;

    int32_t *kept_slots;  /* Where in `kept` each row is, or -1. */
    int32_t *kept_places; /* And the other way round. */
    int kept_rows;
    Value *window; /* With one more row, of NO_MOVE. */
    PanelCell *kept;
} SliceSweep;

/* Works out the order, but takes none of the large memory. False when memory runs out. */
bool sweep_plan(SliceSweep *sweep, const Values *values, const Slice *slice,
                const Equations *equations);
void sweep_close(SliceSweep *sweep);

/* The bytes that sweep_allocate and sweep_run will take. */
uint64_t sweep_memory(const SliceSweep *sweep, int threads);
bool sweep_allocate(SliceSweep *sweep);

/* The chance of a row that is kept against a column, with the row to roll. */
Value sweep_kept_value(const SliceSweep *sweep, int row, int column);

/* The cells of `kept`. */
size_t sweep_kept_size(const SliceSweep *sweep);

/* The cells of one thread's scratch space, for sweep_batch. */
size_t sweep_scratch_size(const SliceSweep *sweep);

/* Does one batch. Returns the largest change in a kept value, or -1 if `write` failed. `write` may
 * be NULL. */
Value sweep_batch(const SliceSweep *sweep, const RowBatch *batch, PanelCell *scratch,
                  RowWriter *write, void *context);

typedef struct {
    int threads;
    RowWriter *write; /* Or NULL. */
    /* Called now and then on the caller's thread, with the share that is done. False stops. */
    bool (*report)(void *context, double done);
    void *context;
} SweepOptions;

/* Does all the batches. The result is the same for any number of threads. Returns the largest
 * change in a kept value, or -1 if it was stopped or memory ran out. */
Value sweep_run(const SliceSweep *sweep, const SweepOptions *options);
