/* The cells whose sides share a square. Each gets the value after the capture, and a mark. */
#include "ai/tablebase/solver/sweep_work.h"

enum {
    AHEAD = 48 /* Exposures, by which their cells are fetched early. */
};

/* The columns that share a square with one piece of a row, and how to mark them. */
typedef struct {
    const Exposure *first;
    const Exposure *end;
    Value mark;
    Value bits; /* Those of the value after the capture that go with the mark. */
} Clashes;

static Clashes clashes_of(const BatchWork *work, int lane, int piece, bool column_lands) {
    const Axis *columns = &work->sweep->columns;
    Step step = work->sides->all[work->sweep->rows.sides[work->places[lane]]].steps[piece];
    if (!step_on_track(BOARD_FOUR, step)) {
        return (Clashes){columns->exposures, columns->exposures, 0, 0};
    }
    Step facing =
        square_to_step(BOARD_FOUR, COLOUR_GREEN, step_to_square(BOARD_FOUR, COLOUR_RED, step));
    bool safe = (column_lands ? step : facing) == STEP_START &&
                work->sides->rules.value[RULE_START] == START_SAFE;
    return (Clashes){axis_exposures_from(columns, facing, work->first_column),
                     &columns->exposures[columns->exposures_from[facing + 1]],
                     safe ? NO_MOVE : CAPTURE, safe ? 0 : VALUE_BITS};
}

/* In the panel it is the column that has just landed on a shared square. */
static void mark_panel(const BatchWork *work, int lane, int piece) {
    const SliceSweep *sweep = work->sweep;
    Clashes clashes = clashes_of(work, lane, piece, true);
    if (clashes.first == clashes.end) {
        return;
    }
    const PanelCell *kept = kept_row(sweep, sweep->rows.links[work->places[lane]].captured[piece]);
    for (const Exposure *exposure = clashes.first; exposure < clashes.end; exposure++) {
        if (clashes.end - exposure > AHEAD) {
            unsigned later = (unsigned)exposure[AHEAD].place;
            __builtin_prefetch(&kept[later / PANEL]);
            __builtin_prefetch(&work->panel[later]);
        }
        unsigned at = (unsigned)exposure->place;
        cell_put(&work->panel[at], (unsigned)lane,
                 clashes.mark | ((CERTAIN - kept[at / PANEL].waiting[at % PANEL]) & clashes.bits),
                 clashes.mark | ((CERTAIN - kept[at / PANEL].rolling[at % PANEL]) & clashes.bits));
    }
}

/* In the window it is the row. */
static void mark_row(const BatchWork *work, int lane, int piece) {
    Clashes clashes = clashes_of(work, lane, piece, false);
    WindowRow row = work->rows[lane];
    for (const Exposure *exposure = clashes.first; exposure < clashes.end; exposure++) {
        row.rolling[exposure->place] =
            clashes.mark | (row.rolling[exposure->captured] & clashes.bits);
        row.waiting[exposure->place] =
            clashes.mark | (row.waiting[exposure->captured] & clashes.bits);
    }
}

static void mark_captures(const BatchWork *work,
                          void (*mark)(const BatchWork *work, int lane, int piece)) {
    for (int lane = 0; lane < work->count; lane++) {
        for (int piece = 0; piece < work->sweep->game.pieces; piece++) {
            mark(work, lane, piece);
        }
    }
}

void sweep_mark_panel(const BatchWork *work) {
    mark_captures(work, mark_panel);
}

void sweep_mark_rows(const BatchWork *work) {
    mark_captures(work, mark_row);
}
