/* Where all of a review's figures come from. */
#pragma once

#include "ai/review/review.h"

typedef enum {
    CARE_LUCK,   /* For each face of every roll. */
    CARE_CHOICE, /* For the few rolls that had a choice. */
} Care;

/* The moves of `die`, best first, with the chances after each. True if those are exact. */
bool valuation_rank(Review *review, const Position *position, int die, Care care,
                    Prospects *prospects);
