/* One batch of rows. A row's own moves are weighed along the row, where whole rows of the window
 * stream through the vectors. Then the batch is turned into a panel, with a lane for each row, and
 * the columns' moves are weighed there. Last it is turned back. */
#include "ai/tablebase/solver/sweep_work.h"

enum {
    MIRRORS_AHEAD = 16 /* Rows, by which the mirror is fetched early. */
};

static Value *plane_of(PanelCell *cell, bool rolling) {
    return rolling ? cell->rolling : cell->waiting;
}

static void weigh_stretch(const BatchWork *work, int lane, int block, int blocks) {
    const SliceSweep *sweep = work->sweep;
    const Links *links = &sweep->rows.links[work->places[lane]];
    Outcomes after;
    for (int die = 1; die <= DIE_FACES; die++) {
        for (int move = 0; move < MAX_PIECES; move++) {
            WindowRow row = window_row(sweep, links->to[die - 1][move]);
            after.to[die - 1][move] = (die == DIE_SIX ? row.rolling : row.waiting) + block * PANEL;
        }
    }
    sweep->equations->weigh_row(sweep->game, &after, links->three_tries, blocks,
                                &work->weights[lane * STRETCH]);
}

/* Leaves the weights in the panel. It goes a stretch at a time, so that they stay in the cache, as
 * do the rows that several lanes move to. */
static void weigh_rows(const BatchWork *work) {
    const SliceSweep *sweep = work->sweep;
    for (int block = work->first_column / PANEL; block < sweep->blocks; block += STRETCH) {
        int blocks = sweep->blocks - block < STRETCH ? sweep->blocks - block : STRETCH;
        for (int lane = 0; lane < work->count; lane++) {
            weigh_stretch(work, lane, block, blocks);
        }
        for (int rolling = 0; rolling < 2; rolling++) {
            Tiles tiles = {.from_step = CELL_VALUES,
                           .to_step = PANEL * CELL_VALUES,
                           .count = (size_t)blocks,
                           .turned = true};
            for (int lane = 0; lane < PANEL; lane++) {
                tiles.from[lane] =
                    plane_of(&work->weights[lane < work->count ? lane * STRETCH : 0], rolling);
                tiles.to[lane] = plane_of(&work->panel[block * PANEL + lane], rolling);
            }
            sweep->equations->copy_tiles(&tiles);
        }
    }
}

/* The columns that are one move above the half have been done as rows, captures and all. */
static void load_mirror(const BatchWork *work) {
    const SliceSweep *sweep = work->sweep;
    int first = work->places[0]; /* The rows of a batch are neighbours. */
    for (int column = axis_first_at(&sweep->columns, work->level + DIE_FACES);
         column < work->first_column; column++) {
        if (column + MIRRORS_AHEAD < work->first_column) {
            WindowRow later = window_row(sweep, column + MIRRORS_AHEAD);
            __builtin_prefetch(&later.rolling[first]);
            __builtin_prefetch(&later.rolling[first + work->count - 1]);
            __builtin_prefetch(&later.waiting[first]);
            __builtin_prefetch(&later.waiting[first + work->count - 1]);
        }
        WindowRow row = window_row(sweep, column);
        for (int lane = 0; lane < work->count; lane++) {
            cell_put(&work->panel[column], (unsigned)lane, row.rolling[first + lane],
                     row.waiting[first + lane]);
        }
    }
}

static void turn_back(const BatchWork *work) {
    int block = work->first_column / PANEL;
    for (int rolling = 0; rolling < 2; rolling++) {
        Tiles tiles = {.from_step = PANEL * CELL_VALUES,
                       .to_step = PANEL,
                       .count = (size_t)(work->sweep->blocks - block),
                       .turned = true,
                       .inverted = true};
        for (int lane = 0; lane < PANEL; lane++) {
            WindowRow row = work->rows[lane];
            tiles.from[lane] = plane_of(&work->panel[block * PANEL + lane], !rolling);
            tiles.to[lane] = (rolling ? row.rolling : row.waiting) + block * PANEL;
        }
        work->sweep->equations->copy_tiles(&tiles);
    }
}

static void solve_rows(const BatchWork *work) {
    const SliceSweep *sweep = work->sweep;
    weigh_rows(work);
    load_mirror(work);
    sweep_load_exit_columns(work);
    sweep_mark_panel(work);
    sweep->equations->solve_panel(sweep->game, &sweep->columns, work->first_column, work->panel);
    turn_back(work);
}

Value sweep_batch(const SliceSweep *sweep, const RowBatch *batch, PanelCell *scratch,
                  RowWriter *write, void *context) {
    BatchWork work = {sweep,
                      &sweep->values->sides,
                      &sweep->order[batch->first],
                      batch->count,
                      .halved = sweep->rows.home == sweep->columns.home && write == NULL,
                      .weights = scratch,
                      .panel = scratch + PANEL * STRETCH};
    work.level = sweep->rows.levels[work.places[0]];
    work.first_column = work.halved ? axis_first_at(&sweep->columns, work.level) : 0;
    PanelCell *spare = work.panel + sweep->columns.nowhere + PANEL;
    for (int lane = 0; lane < PANEL; lane++) {
        work.rows[lane] = lane < work.count ? window_row(sweep, work.places[lane])
                                            : row_from(sweep, (Value *)spare);
    }
    if (batch->mirrors) {
        return work.halved ? sweep_keep_columns(&work) : 0;
    }
    if (work.places[0] >= sweep->rows.count) {
        sweep_load_exit_rows(&work);
        return 0;
    }
    solve_rows(&work);
    if (write != NULL && !write(context, work.places[0], work.rows, work.count)) {
        return -1;
    }
    sweep_mark_rows(&work);
    return sweep_keep_rows(&work);
}
