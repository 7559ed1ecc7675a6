/* Loads the exits: the values in solved slices that a move into or within home leads to.
 *
 * A batch has up to PANEL rows, its lanes. Each lane needs a run: its side's chances against every
 * side of one home. A solved slice has only one of the two homes as its rows, so the runs lie along
 * its rows or down its columns. They are copied in tiles of PANEL by PANEL, here 3 by 3, with lanes
 * a, b, c and places 0, 1, 2:
 *
 *     runs along rows       runs down columns        the window           the panel
 *
 *     . a0 a1 a2 . .         . a0 b0 c0 .            a0 a1 a2             a0 b0 c0
 *     .  .  .  . . .         . a1 b1 c1 .            b0 b1 b2             a1 b1 c1
 *     . b0 b1 b2 . .         . a2 b2 c2 .            c0 c1 c2             a2 b2 c2
 *     . c0 c1 c2 . .         .  .  .  . .        a vector per lane    a vector per place
 *      the lane's chances     the other side's    the lane's chances    the other side's
 *
 * Either way a tile is PANEL whole vectors. Rows go to the window, and columns to the panel, as
 * they are; the other two ways are turned and inverted. A tile that is not full, crosses the edge
 * of a band (values.h) or has columns that are not neighbours is read one value at a time. */
#include "ai/tablebase/solver/sweep_work.h"

enum {
    AHEAD = 4 * PANEL /* Places, by which a run is fetched early. */
};

/* One plane of the batch's rows against the sides of one home. */
typedef struct {
    Run runs[PANEL];
    int length;
    bool decided; /* One side has won, and `outcome` stands for all the runs. */
    Value outcome;
    bool tiled; /* The runs lie along rows, or next to each other in one band. */
} Source;

/* Whether PANEL columns from `first` on lie next to each other. */
static bool in_one_band(Plane plane, int first) {
    return first % BAND + PANEL <= plane_band_width(plane, first);
}

static Source source_of(const BatchWork *work, int home, bool to_roll) {
    const Sides *sides = work->sides;
    const int32_t *indices = work->sweep->rows.sides;
    int full = sides_full_home(sides);
    Source source = {.length = sides_in_home(sides, home), .tiled = true};
    if (home == full || side_home(&sides->all[indices[work->places[0]]]) == full) {
        return (Source){.decided = true, .outcome = home == full ? 0 : CERTAIN};
    }
    for (int lane = 0; lane < PANEL; lane++) {
        int used = lane < work->count ? lane : 0;
        Run run = values_run(work->sweep->values, indices[work->places[used]], home, to_roll);
        source.runs[lane] = run;
        int first = source.runs[0].line;
        source.tiled &=
            !run.is_column || (run.line == first + used && in_one_band(run.plane, first));
    }
    return source;
}

/* The tile's vectors are PANEL rows of one band either way, and so are evenly spaced. */
static void copy_tile(const BatchWork *work, const Source *source, int at, Value *const to[PANEL],
                      bool for_panel) {
    const Run *runs = source->runs;
    bool down = runs[0].is_column;
    const Value *corner = run_cell(runs[0], at);
    ptrdiff_t width = plane_band_width(runs[0].plane, down ? runs[0].line : at);
    bool goes_on = at + PANEL + AHEAD < source->length;
    ptrdiff_t ahead = goes_on ? run_cell(runs[0], at + AHEAD) - corner : 0;
    Tiles tile;
    tile.from_step = 0;
    tile.to_step = 0;
    tile.count = 1;
    tile.turned = down != for_panel;
    tile.inverted = down != for_panel;
    for (int i = 0; i < PANEL; i++) {
        tile.from[i] = corner + (down ? i : runs[i].line - runs[0].line) * width;
        tile.to[i] = to[i];
        __builtin_prefetch(tile.from[i] + ahead);
        __builtin_prefetch(tile.from[i] + ahead + PANEL - 1);
    }
    work->sweep->equations->copy_tiles(&tile);
}

/* Reads `width` places from `at` on. For the window, `to` has a vector for each run. For the panel
 * it has one for each place, seen from the other side. */
static void load_tile(const BatchWork *work, const Source *source, int at, int width,
                      Value *const to[PANEL], bool for_panel) {
    const Run *runs = source->runs;
    if (source->tiled && width == PANEL && (runs[0].is_column || in_one_band(runs[0].plane, at))) {
        copy_tile(work, source, at, to, for_panel);
        return;
    }
    for (int lane = 0; lane < PANEL; lane++) {
        for (int i = 0; i < width; i++) {
            Value value = source->decided ? source->outcome : run_at(runs[lane], at + i);
            if (for_panel) {
                to[i][lane] = CERTAIN - value;
            } else {
                to[lane][i] = value;
            }
        }
    }
}

void sweep_load_exit_rows(const BatchWork *work) {
    const Axis *columns = &work->sweep->columns;
    Source rolling = source_of(work, columns->home, true);
    Source waiting = source_of(work, columns->home, false);
    for (int block = work->first_column / PANEL; block < work->sweep->blocks; block++) {
        int at = block * PANEL;
        int width = columns->count - at < PANEL ? columns->count - at : PANEL;
        Value *to_rolling[PANEL];
        Value *to_waiting[PANEL];
        for (int lane = 0; lane < PANEL; lane++) {
            to_rolling[lane] = &work->rows[lane].rolling[at];
            to_waiting[lane] = &work->rows[lane].waiting[at];
        }
        load_tile(work, &rolling, at, width, to_rolling, false);
        load_tile(work, &waiting, at, width, to_waiting, false);
    }
}

/* Loads the exits of one home, which begin at `place`, and returns the place after them. */
static int load_home(const BatchWork *work, int place) {
    const Axis *columns = &work->sweep->columns;
    int home = side_home(&work->sides->all[columns->sides[place]]);
    int end = work->sides->first[home + 1];
    Source rolling = source_of(work, home, true);
    Source waiting = source_of(work, home, false);
    while (place < columns->nowhere && columns->sides[place] < end) {
        int index = columns->sides[place];
        Value *to_rolling[PANEL];
        Value *to_waiting[PANEL];
        int width = 0;
        for (; width < PANEL && place < columns->nowhere && index + width < end &&
               columns->sides[place] == index + width;
             width++, place++) {
            to_rolling[width] = work->panel[place].rolling;
            to_waiting[width] = work->panel[place].waiting;
        }
        if (!work->halved || columns->levels[place - 1] <= work->level + DIE_FACES) {
            int at = index - work->sides->first[home];
            load_tile(work, &waiting, at, width, to_rolling, true);
            load_tile(work, &rolling, at, width, to_waiting, true);
        }
    }
    return place;
}

void sweep_load_exit_columns(const BatchWork *work) {
    const Axis *columns = &work->sweep->columns;
    for (int place = columns->count; place < columns->nowhere;) {
        place = load_home(work, place);
    }
    for (unsigned lane = 0; lane < PANEL; lane++) {
        cell_put(&work->panel[columns->nowhere], lane, NO_MOVE, NO_MOVE);
    }
}
