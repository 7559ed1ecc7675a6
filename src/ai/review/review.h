/* What luck and choices did to each seat's winning chance, roll by roll. It is worked out in
 * steps, so that a caller can show progress or give up. docs/playing/review.md has the method. */
#pragma once

#include "ai/review/results.h"

enum {
    /* A longer game would hold the others up, so a history or a league leaves its luck out. */
    MOST_ROLLS_MEASURED = 3000
};

/* It has the oracle's figures where that knows them. `table` must stay unchanged until review_free.
 * False, with nothing to free, without memory. */
bool review_begin(Review *review, const Oracle *oracle, const Network *network, const Table *table);

/* Reviews up to `rolls` more, at a few milliseconds each. True when all is done. */
bool review_step(Review *review, size_t rolls);

void review_free(Review *review);
