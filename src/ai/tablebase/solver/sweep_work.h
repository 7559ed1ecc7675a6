/* What the parts of sweep_batch share. */
#pragma once

#include "ai/tablebase/solver/sweep.h"

typedef struct {
    const SliceSweep *sweep;
    const Sides *sides;
    const int32_t *places; /* Of the batch's rows. */
    int count;
    int level;
    bool halved;      /* The columns of higher levels are left to the mirror. */
    int first_column; /* The first that is worked out: 0 unless `halved`. */
    WindowRow rows[PANEL];
    PanelCell *panel;
    PanelCell *weights; /* A STRETCH for each lane. */
} BatchWork;

static inline WindowRow row_from(const SliceSweep *sweep, Value *values) {
    return (WindowRow){values, values + (size_t)sweep->blocks * PANEL};
}

static inline WindowRow window_row(const SliceSweep *sweep, int row) {
    size_t size = (size_t)sweep->blocks * CELL_VALUES;
    return row_from(sweep, &sweep->window[(size_t)sweep->slots[row] * size]);
}

static inline PanelCell *kept_row(const SliceSweep *sweep, int row) {
    return &sweep->kept[(size_t)sweep->kept_slots[row] * (size_t)sweep->blocks];
}

static inline void cell_put(PanelCell *cell, unsigned lane, Value rolling, Value waiting) {
    cell->rolling[lane] = rolling;
    cell->waiting[lane] = waiting;
}

/* From the tablebase: a batch of exit rows into the window, and the exit columns into the panel. */
void sweep_load_exit_rows(const BatchWork *work);
void sweep_load_exit_columns(const BatchWork *work);

/* Marks the captures of the batch's pieces in the panel, and those by them in its rows. */
void sweep_mark_panel(const BatchWork *work);
void sweep_mark_rows(const BatchWork *work);

/* Keeps the batch's rows that have a piece in the base; or, for the mirror, its columns that have.
 * Both return the largest change. */
Value sweep_keep_rows(const BatchWork *work);
Value sweep_keep_columns(const BatchWork *work);
