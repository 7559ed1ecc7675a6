/* What the parts of sweep_batch share. */
#pragma once

#include "ai/tablebase/solver/sweep.h"

typedef struct {
    const Sweep *sweep;
    const Sides *sides;
    const int32_t *places; /* Of the batch's rows. */
    int count;
    int level;
    bool halved;      /* The columns of higher levels are left to the mirror. */
    int first_column; /* The first that is worked out: 0 unless `halved`. */
    Row rows[PANEL];
    Cell *panel;
    Cell *weights; /* A STRETCH for each lane. */
} Work;

static inline Row row_from(const Sweep *sweep, Value *values) {
    return (Row){values, values + (size_t)sweep->blocks * PANEL};
}

static inline Row window_row(const Sweep *sweep, int row) {
    size_t size = (size_t)sweep->blocks * CELL_VALUES;
    return row_from(sweep, &sweep->window[(size_t)sweep->slots[row] * size]);
}

static inline Cell *kept_row(const Sweep *sweep, int row) {
    return &sweep->kept[(size_t)sweep->kept_slots[row] * (size_t)sweep->blocks];
}

static inline void cell_put(Cell *cell, unsigned lane, Value rolling, Value waiting) {
    cell->rolling[lane] = rolling;
    cell->waiting[lane] = waiting;
}

/* From the table: a batch of exit rows into the window, and the exit columns into the panel. */
void sweep_load_exit_rows(const Work *work);
void sweep_load_exit_columns(const Work *work);

/* Marks the captures of the batch's pieces in the panel, and those by them in its rows. */
void sweep_mark_panel(const Work *work);
void sweep_mark_rows(const Work *work);

/* Keeps the batch's rows that have a piece in the base; or, for the mirror, its columns that have.
 * Both return the largest change. */
Value sweep_keep_rows(const Work *work);
Value sweep_keep_columns(const Work *work);
