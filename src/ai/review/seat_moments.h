/* The game as one seat played it: where it turned, its best move, and its slips and mistakes. */
#pragma once

#include "ai/review/results.h"

enum {
    MAX_FAULTS = 50
};

typedef struct {
    bool has_turn;
    Moment turn;
    bool has_best;
    Moment best;
    Moment faults[MAX_FAULTS]; /* The costliest first. */
    int fault_count;
    /* The turn, the best move and the costliest fault, in the order of play. */
    Moment marked[MAX_MOMENTS];
    int marked_count;
} SeatMoments;

/* The review must be finished. */
SeatMoments seat_moments(const Review *review, Colour colour);
