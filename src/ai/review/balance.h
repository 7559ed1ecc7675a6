/* A seat's way from its first chance to its last, in whole points that add up. */
#pragma once

#include "ai/review/results.h"

/* start + dice + own_choices + others_choices + unexplained = end, exactly. */
typedef struct {
    int start;
    int dice; /* Everyone's rolls. */
    int own_choices;
    int others_choices; /* A partner's too. */
    int unexplained;    /* The remainder and the rounding; 0 in an exact review. */
    int end;
} Balance;

Balance balance_of(const Review *review, Colour colour);

/* A change in a chance, to the nearest point. */
int balance_points(double change);
