#include "terminal/common/grid.h"

/* Red's quarter of the board. Each next colour's is this one, turned clockwise once more. */
static const Spot TRACK[SQUARES_BETWEEN_STARTS] = {{4, 0}, {4, 1}, {4, 2}, {4, 3}, {4, 4},
                                                   {3, 4}, {2, 4}, {1, 4}, {0, 4}, {0, 5}};
static const Spot HOME[MAX_PIECES] = {{5, 1}, {5, 2}, {5, 3}, {5, 4}};

Spot grid_turn(Colour colour, Spot spot) {
    for (Colour turns = 0; turns < colour; turns++) {
        spot = (Spot){spot.column, GRID - 1 - spot.row};
    }
    return spot;
}

Spot grid_step(Colour colour, Step step) {
    if (step_in_home(step)) {
        return grid_turn(colour, HOME[step - STEP_FIRST_HOME]);
    }
    Square square = step_to_square(colour, step);
    return grid_turn((Colour)(square / SQUARES_BETWEEN_STARTS),
                     TRACK[square % SQUARES_BETWEEN_STARTS]);
}
