#include "core/table/neighbours.h"

Neighbours neighbours_of(const Position *position, Colour colour, Step step) {
    Neighbours near = {0};
    if (!step_on_track(step)) {
        return near;
    }
    for (int offset = -DIE_FACES; offset <= DIE_FACES && step + offset <= STEP_LAST_TRACK;
         offset++) {
        int square = (step_to_square(colour, step) + offset + TRACK_SQUARES) % TRACK_SQUARES;
        Colour other = position_occupant(position, (Square)square);
        if (other != COLOUR_NONE && other != colour) {
            near.pieces[near.count++] = (Neighbour){other, offset};
        }
    }
    return near;
}
