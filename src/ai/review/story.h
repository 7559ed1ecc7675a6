/* What is told of a game whose rolls have all been reviewed. Private to the review. */
#pragma once

#include "ai/review/results.h"

/* With this chance, a win surprises nobody. */
#define FAR_AHEAD 0.8F

/* A smaller change in a chance is no moment. */
#define WORTH_TELLING 0.03F

Story story_of(const Review *review);

/* Fills `moments` and `moment_count`. */
void story_find_moments(Review *review);

Moment story_mistake_at(const Review *review, size_t index);

/* `moment` with `has_better`, its reason, and `retry`. */
Moment story_with_better_move(const Review *review, Moment moment);

/* Keeps `moments` in the order of play. There must be room. */
void story_insert_moment(Moment *moments, int *count, Moment moment);
