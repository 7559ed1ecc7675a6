/* The rows with a piece in the base, which carry the values from one sweep to the next. */
#include "ai/tablebase/solver/sweep_work.h"

#include <stdlib.h>

enum {
    AHEAD = 8 /* Kept rows, by which the mirror's cells are fetched early. */
};

/* Returns the larger of `change` and this cell's. A marked cell is no position, and is left out: it
 * would repeat the change of the sweep before. */
static inline Value renew(PanelCell *kept, unsigned column, Value rolling, Value waiting,
                          bool marked, Value change) {
    PanelCell *cell = &kept[column / PANEL];
    Value step = marked ? 0 : abs(rolling - cell->rolling[column % PANEL]);
    cell_put(cell, column % PANEL, rolling, waiting);
    return step > change ? step : change;
}

static bool is_marked(Value value) {
    return (value & ~VALUE_BITS) != 0;
}

Value sweep_kept_value(const SliceSweep *sweep, int row, int column) {
    return kept_row(sweep, row)[column / PANEL].rolling[column % PANEL];
}

Value sweep_keep_rows(const BatchWork *work) {
    const SliceSweep *sweep = work->sweep;
    unsigned end = (unsigned)sweep->columns.count;
    Value change = 0;
    for (int lane = 0; lane < work->count; lane++) {
        if (sweep->kept_slots[work->places[lane]] < 0) {
            continue;
        }
        PanelCell *kept = kept_row(sweep, work->places[lane]);
        for (unsigned at = (unsigned)work->first_column; at < end; at++) {
            Value rolling = work->rows[lane].rolling[at];
            Value waiting = work->rows[lane].waiting[at];
            change = renew(kept, at, rolling & VALUE_BITS, waiting & VALUE_BITS, is_marked(rolling),
                           change);
        }
    }
    return change;
}

/* Unless it is inlined, GCC drops a call that does nothing but fetch. */
__attribute__((always_inline)) static inline void fetch_mirror(const BatchWork *work, int column) {
    const PanelCell *kept = kept_row(work->sweep, column);
    for (int lane = 0; lane < work->count; lane++) {
        __builtin_prefetch(&work->rows[lane].rolling[column]);
        __builtin_prefetch(&work->rows[lane].waiting[column]);
    }
    __builtin_prefetch(&kept[work->places[0] / PANEL]);
    __builtin_prefetch(&kept[work->places[work->count - 1] / PANEL]);
}

Value sweep_keep_columns(const BatchWork *work) {
    const SliceSweep *sweep = work->sweep;
    Value change = 0;
    for (int slot = sweep->kept_rows - 1;
         slot >= 0 && sweep->rows.levels[sweep->kept_places[slot]] < work->level; slot--) {
        if (slot >= AHEAD) {
            fetch_mirror(work, sweep->kept_places[slot - AHEAD]);
        }
        unsigned at = (unsigned)sweep->kept_places[slot];
        PanelCell *kept = kept_row(sweep, (int)at);
        for (int lane = 0; lane < work->count; lane++) {
            Value rolling = work->rows[lane].rolling[at];
            Value waiting = work->rows[lane].waiting[at];
            change = renew(kept, (unsigned)work->places[lane], CERTAIN - (waiting & VALUE_BITS),
                           CERTAIN - (rolling & VALUE_BITS), is_marked(rolling), change);
        }
    }
    return change;
}
