/* Where the squares lie on the board's 11×11 grid. Red starts on the left. */
#pragma once

#include "core/rules/board.h"

enum {
    GRID = 11
};

typedef struct {
    int row;
    int column;
} Spot;

/* `step` is on the track or in home. */
Spot grid_step(Colour colour, Step step);

/* A spot of red's quarter, turned to be `colour`'s. */
Spot grid_turn(Colour colour, Spot spot);
