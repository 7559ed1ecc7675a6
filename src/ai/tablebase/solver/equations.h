/* The game's equations, for eight positions at a time.
 *
 * A side's chance before its roll is `gain + pass × (its chance once the other is to roll)`: `gain`
 * is from the dice that have a move, each played best, and `pass` is how likely the turn goes by
 * with none. The two sides' equations are solved together, so passes cost no sweeps.
 *
 * A move that captures leads to a cell whose sides share a square. No position lives there, so that
 * cell holds the value after the capture, marked CAPTURE, and a move needs no test for one. */
#pragma once

#include "ai/tablebase/solver/axis.h"
#include "ai/tablebase/values.h"

#include <stdalign.h>

enum {
    PANEL = 8,
    CELL_VALUES = 2 * PANEL,
    ROW_AHEAD = 12, /* The vectors by which weigh_row fetches early, past a row's end too. */
    CAPTURE =
        2 * CERTAIN, /* Above every value, so where a capture is forced, the best move is one. */
    VALUE_BITS = CAPTURE - 1,
    NO_MOVE = INT32_MIN,
};

/* One side against PANEL others: its chances when it is to roll, and when they are. */
typedef struct {
    alignas(PANEL * sizeof(Value)) Value rolling[PANEL];
    Value waiting[PANEL];
} PanelCell;

typedef struct {
    int pieces;
    Value kept_bits; /* Those that count in choosing a move: CAPTURE too if it is forced. */
} EquationRules;

/* The mover's chances after each move: with itself to roll after a six, and else the other side. */
typedef struct {
    const Value *to[DIE_FACES][MAX_PIECES];
} Outcomes;

/* Squares of PANEL vectors, to be copied. Only `to` has to be aligned. */
typedef struct {
    const Value *from[PANEL];
    Value *to[PANEL];
    size_t from_step; /* In values, from one tile to the next. */
    size_t to_step;
    size_t count;
    bool turned;   /* Lane j of vector i becomes lane i of vector j. */
    bool inverted; /* To the other side's chances, without marks. */
} Tiles;

typedef struct {
    /* The row side's half of the equations. `after` has the rows that its moves lead to. For each
     * column, `weights` gets `gain` as its `waiting`, and `pass` as its `rolling`. */
    void (*weigh_row)(EquationRules game, const Outcomes *after, bool three_tries, int blocks,
                      PanelCell *weights);
    /* The column sides' half, from place `first` back, which leaves their values in `panel`.
     * Cells that are marked stay as they are. */
    void (*solve_panel)(EquationRules game, const Axis *columns, int first, PanelCell *panel);
    void (*copy_tiles)(const Tiles *tiles);
} Equations;

/* For the widest vectors that this processor has, or the portable ones. Both give the same bits. */
const Equations *equations_for(bool portable);
