/* What is told of a game whose rolls have all been reviewed. Private to the review. */
#pragma once

#include "ai/review/results.h"

/* With this chance, a win surprises nobody. */
#define FAR_AHEAD 0.8F

Story story_of(const Review *review);

/* Fills `moments` and `moment_count`. */
void story_find_moments(Review *review);
