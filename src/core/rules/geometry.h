/* Where things lie on a board, for every front end. The origin is the centre, x runs right and y
 * down, and 1 is about the distance between neighbouring squares. On the usual board all squares
 * are at whole numbers, with red's START on the left; on the larger, red's base is at the bottom.
 */
#pragma once

#include "core/rules/board.h"

typedef struct {
    float x;
    float y;
} BoardPoint;

/* The middle of `colour`'s square on the track or in home, or of its base for STEP_BASE. */
BoardPoint geometry_step(Board board, Colour colour, Step step);

/* A point of red's part of the board, turned about the centre to be `colour`'s. */
BoardPoint geometry_turn(Board board, Colour colour, BoardPoint point);

float geometry_base_radius(Board board);

/* The width and height that hold all squares and bases. */
BoardPoint geometry_size(Board board);
