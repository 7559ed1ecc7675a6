#include "terminal/common/grid.h"

#include "core/rules/geometry.h"

Spot grid_turn(Colour colour, Spot spot) {
    for (Colour turns = 0; turns < colour; turns++) {
        spot = (Spot){spot.column, GRID - 1 - spot.row};
    }
    return spot;
}

Spot grid_step(Colour colour, Step step) {
    BoardPoint point = geometry_step(BOARD_FOUR, colour, step);
    return (Spot){(int)point.y + GRID / 2, (int)point.x + GRID / 2};
}
