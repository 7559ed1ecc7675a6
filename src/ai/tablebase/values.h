/* The exact values of a two-seat game, as they lie in a tablebase.
 *
 * Nothing ever leaves home, so the positions split into slices: one for each pair of homes, with a
 * row for each side of the lower home and a column for each side of the higher. A slice has two
 * planes, the row's winning chance when it is to roll, and the same when the column is. Where the
 * homes are equal the second plane is the first one's mirror, and is left out. Cells whose sides
 * share a square mean nothing.
 *
 * A plane is cut into bands of BAND columns, the last perhaps narrower. A band has all the rows,
 * one after the other. The solver goes through a finished slice both row by row and column by
 * column, and so either way it reads the disk in long stretches. */
#pragma once

#include "ai/tablebase/sides.h"

/* A winning chance, as a fraction of CERTAIN. */
typedef int32_t Value;
enum {
    CERTAIN = 1 << 28,
    BAND = 240,
    MAX_SLICES = HOME_COUNT * (HOME_COUNT - 1) / 2,
};

typedef struct {
    int row_home;
    int column_home;
    uint64_t offset; /* In values, as is `size`. */
    uint64_t size;
} Slice;

typedef struct {
    Sides sides;
    bool endgames;            /* Only the homes whose last square is filled. */
    Slice slices[MAX_SLICES]; /* Each depends only on those before it. */
    int slice_count;
    int slice_of[HOME_COUNT][HOME_COUNT]; /* By row's and column's home; -1 if there is none. */
    uint64_t size;
    const Value *cells; /* The caller's to provide. */
} Values;

/* False when memory runs out. */
bool values_open(Values *values, const Rules *rules, int pieces, bool endgames);
void values_close(Values *values);

typedef struct {
    int rows;
    int columns;
} Plane;

/* The width of the band that has `column`. */
static inline int plane_band_width(Plane plane, int column) {
    int rest = plane.columns - column / BAND * BAND;
    return rest < BAND ? rest : BAND;
}

/* Where a cell is, in values from the plane's start. */
static inline size_t plane_offset(Plane plane, int row, int column) {
    return (size_t)(column / BAND * BAND) * (size_t)plane.rows +
           (size_t)row * (size_t)plane_band_width(plane, column) + (size_t)(column % BAND);
}

Plane values_plane(const Values *values, const Slice *slice);

/* One row of a plane; or one column, which is read from the other side. */
typedef struct {
    const Value *cells;
    Plane plane;
    int line;
    bool is_column;
} Run;

/* The chances of side `index` against each side of `home`, when it is to roll or else when they
 * are. Neither may have won. */
Run values_run(const Values *values, int index, int home, bool to_roll);

static inline const Value *run_cell(Run run, int place) {
    return run.cells + (run.is_column ? plane_offset(run.plane, place, run.line)
                                      : plane_offset(run.plane, run.line, place));
}

static inline Value run_at(Run run, int place) {
    Value value = *run_cell(run, place);
    return run.is_column ? CERTAIN - value : value;
}

/* The slice that holds `position`, or -1: for other seats, pieces or homes, or a finished game. */
int values_slice(const Values *values, const Position *position);

/* `colour`'s winning chance before the roll. The game is over, or has a slice. */
double values_chance(const Values *values, const Position *position, Colour colour);

/* Where the tablebase's game begins, with red to roll. An endgame begins with one piece of each
 * side on the last square of home, and the others as in the opening. */
Position values_opening(const Values *values, bool head_start);
