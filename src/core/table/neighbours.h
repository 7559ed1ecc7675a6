/* Who is near whom. Each colour counts its own steps, so that cannot be heard from those alone. */
#pragma once

#include "core/rules/moves.h"

typedef struct {
    Colour colour;
    int offset; /* In squares: positive ahead, negative behind. */
} Neighbour;

typedef struct {
    int count;
    Neighbour pieces[2 * DIE_FACES];
} Neighbours;

/* The opponents within one roll of `colour`'s piece on `step`, from the rearmost on. A piece off
 * the track has none, and none is ahead beyond the turning into its home. */
Neighbours neighbours_of(const Position *position, Colour colour, Step step);
