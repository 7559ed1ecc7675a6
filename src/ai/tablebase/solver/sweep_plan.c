#include "ai/tablebase/solver/sweep_work.h"

#include <stdlib.h>
#include <sys/mman.h>

static const Side *side_at(const SliceSweep *sweep, int row) {
    return &sweep->values->sides.all[sweep->rows.sides[row]];
}

static int level_at(const SliceSweep *sweep, int row) {
    return sweep->rows.levels[row];
}

static void order_rows(SliceSweep *sweep) {
    enum {
        TOP_LEVEL = MAX_PIECES * (USUAL_LAST_TRACK + MAX_PIECES + DIE_SIX)
    };
    int starts[TOP_LEVEL + 2] = {0};
    for (int row = 0; row < sweep->rows.nowhere; row++) {
        starts[TOP_LEVEL - level_at(sweep, row) + 1]++;
    }
    for (int depth = 1; depth <= TOP_LEVEL; depth++) {
        starts[depth] += starts[depth - 1];
    }
    for (int row = 0; row < sweep->rows.nowhere; row++) {
        sweep->order[starts[TOP_LEVEL - level_at(sweep, row)]++] = row;
    }
}

/* Repeats the last level's batches, from `first` on, to keep their mirror. That goes with the level
 * below, because until then their own level reads what they would overwrite. */
static void add_mirrors(SliceSweep *sweep, int first) {
    int end = sweep->batch_count;
    for (int i = first; sweep->rows.home == sweep->columns.home && i < end; i++) {
        RowBatch batch = sweep->batches[i];
        if (!batch.mirrors && sweep->order[batch.first] < sweep->rows.count) {
            sweep->batches[sweep->batch_count++] = (RowBatch){batch.first, batch.count, end, true};
        }
    }
}

/* A batch has rows of one level and one home. The window holds a level and the six above it. */
static void cut_batches(SliceSweep *sweep) {
    int oldest = 0;
    RowBatch *batch = NULL;
    for (int at = 0; at < sweep->rows.nowhere; at++) {
        int row = sweep->order[at];
        int before = at > 0 ? sweep->order[at - 1] : row;
        bool same_level = batch != NULL && level_at(sweep, before) == level_at(sweep, row);
        if (!same_level || batch->count == PANEL ||
            side_home(side_at(sweep, before)) != side_home(side_at(sweep, row))) {
            int earlier = same_level ? batch->earlier : sweep->batch_count;
            if (batch != NULL && !same_level) {
                add_mirrors(sweep, batch->earlier);
            }
            batch = &sweep->batches[sweep->batch_count++];
            *batch = (RowBatch){at, 0, earlier, false};
        }
        batch->count++;
        while (level_at(sweep, sweep->order[oldest]) > level_at(sweep, row) + DIE_FACES) {
            oldest++;
        }
        sweep->window_rows =
            at - oldest < sweep->window_rows ? sweep->window_rows : at - oldest + 1;
    }
}

static void assign_slots(SliceSweep *sweep) {
    int slot = 0;
    for (int at = 0; at < sweep->rows.nowhere; at++) {
        sweep->slots[sweep->order[at]] = slot;
        slot = slot + 1 < sweep->window_rows ? slot + 1 : 0;
    }
    sweep->slots[sweep->rows.nowhere] = sweep->window_rows;
    for (int row = 0; row < sweep->rows.count; row++) {
        sweep->kept_slots[row] = -1;
        if (side_at(sweep, row)->steps[0] == STEP_BASE) {
            sweep->kept_places[sweep->kept_rows] = row;
            sweep->kept_slots[row] = sweep->kept_rows++;
        }
    }
}

bool sweep_plan(SliceSweep *sweep, const Values *values, const Slice *slice,
                const Equations *equations) {
    const Sides *sides = &values->sides;
    bool forced = sides->rules.value[RULE_CAPTURE] == DUTY_FORCED;
    *sweep =
        (SliceSweep){values, equations, {sides->pieces, forced ? ~0 : ~CAPTURE}, .window_rows = 1};
    if (axis_open(&sweep->rows, sides, slice->row_home) &&
        axis_open(&sweep->columns, sides, slice->column_home)) {
        size_t rows = (size_t)sweep->rows.nowhere + 1;
        sweep->order = calloc(rows, sizeof(int32_t));
        sweep->slots = calloc(rows, sizeof(int32_t));
        sweep->kept_slots = calloc(rows, sizeof(int32_t));
        sweep->kept_places = calloc(rows, sizeof(int32_t));
        sweep->batches = calloc(2 * rows, sizeof(RowBatch));
    }
    if (sweep->order == NULL || sweep->slots == NULL || sweep->kept_slots == NULL ||
        sweep->kept_places == NULL || sweep->batches == NULL) {
        sweep_close(sweep);
        return false;
    }
    sweep->blocks = (sweep->columns.count + PANEL - 1) / PANEL;
    order_rows(sweep);
    cut_batches(sweep);
    assign_slots(sweep);
    return true;
}

static size_t window_size(const SliceSweep *sweep) {
    return (size_t)(sweep->window_rows + 1) * (size_t)sweep->blocks + ROW_AHEAD;
}

/* Zeroed, and in huge pages where there are any: a batch reads a hundred rows at once. */
static void *claim_cells(size_t count) {
    void *cells = mmap(NULL, count * sizeof(PanelCell), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (cells == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    madvise(cells, count * sizeof(PanelCell), MADV_HUGEPAGE);
#endif
    return cells;
}

static void release_cells(void *cells, size_t count) {
    if (cells != NULL) {
        munmap(cells, count * sizeof(PanelCell));
    }
}

void sweep_close(SliceSweep *sweep) {
    release_cells(sweep->window, window_size(sweep));
    release_cells(sweep->kept, sweep_kept_size(sweep));
    axis_close(&sweep->rows);
    axis_close(&sweep->columns);
    free(sweep->order);
    free(sweep->slots);
    free(sweep->kept_slots);
    free(sweep->kept_places);
    free(sweep->batches);
    *sweep = (SliceSweep){0};
}

size_t sweep_kept_size(const SliceSweep *sweep) {
    return (size_t)sweep->kept_rows * (size_t)sweep->blocks;
}

/* The weights, a panel with its exits, and a row for the lanes that a short batch leaves empty. */
size_t sweep_scratch_size(const SliceSweep *sweep) {
    return PANEL * STRETCH + (size_t)sweep->columns.nowhere + PANEL + (size_t)sweep->blocks;
}

uint64_t sweep_memory(const SliceSweep *sweep, int threads) {
    return sizeof(PanelCell) * (window_size(sweep) + sweep_kept_size(sweep) +
                                (size_t)threads * sweep_scratch_size(sweep));
}

static void fill_cells(PanelCell *cells, size_t count, Value value) {
    for (size_t i = 0; i < count; i++) {
        for (unsigned lane = 0; lane < PANEL; lane++) {
            cell_put(&cells[i], lane, value, value);
        }
    }
}

bool sweep_allocate(SliceSweep *sweep) {
    sweep->window = claim_cells(window_size(sweep));
    sweep->kept = claim_cells(sweep_kept_size(sweep));
    if (sweep->window == NULL || sweep->kept == NULL) {
        return false;
    }
    WindowRow nowhere = window_row(sweep, sweep->rows.nowhere);
    for (int column = 0; column < sweep->blocks * PANEL; column++) {
        nowhere.rolling[column] = NO_MOVE;
        nowhere.waiting[column] = NO_MOVE;
    }
    fill_cells(sweep->kept, sweep_kept_size(sweep), CERTAIN / 2);
    return true;
}
