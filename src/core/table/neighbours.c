#include "core/table/neighbours.h"

Neighbours neighbours_of(const Position *position, Colour colour, Step step) {
    Neighbours near = {0};
    Board board = position->board;
    int squares = board_squares(board);
    if (!step_on_track(board, step)) {
        return near;
    }
    for (int offset = -DIE_FACES; offset <= DIE_FACES && step + offset <= squares; offset++) {
        int square = (step_to_square(board, colour, step) + offset + squares) % squares;
        Colour other = position_occupant(position, (Square)square);
        if (other != COLOUR_NONE && other != colour) {
            near.pieces[near.count++] = (Neighbour){other, offset};
        }
    }
    return near;
}
