/* Where things lie on a terminal. Either board is fitted into 11×11 squares. */
#pragma once

#include "core/rules/board.h"

enum {
    GRID = 11,
    GRID_MIDDLE = GRID / 2,
    CORNER_CELLS = 4, /* The side of a corner of the cross, which holds a base. */
};

/* In squares from the top left. */
typedef struct {
    float row;
    float column;
} Place;

/* `step` is on the track or in home. */
Place grid_step(Board board, Colour colour, Step step);

/* The middle of a base, and each of its squares. */
Place grid_base(Board board, Colour colour);
Place grid_slot(Board board, Colour colour, int slot);

/* The column or row of a terminal for that of a place, at `pitch` of them to a square. It rounds
 * away from the middle, so that the board stays symmetrical. */
int grid_scale(float squares, int pitch);

/* The way that pieces go from `colour`'s START. */
const char *grid_arrow(Board board, Colour colour, bool unicode);

enum {
    MAX_LINK = 8 /* The largest pitch. */
};

/* The characters that join two squares, without the two ends. */
typedef struct {
    const char *sign;
    int count;
    int x[MAX_LINK];
    int y[MAX_LINK];
} Link;

/* At `pitch` columns and half as many rows to a square. */
Link grid_link(Place from, Place to, int pitch, bool unicode);
