#include "ai/review/valuation.h"

#include "ai/neural/search.h"

/* Rolls that are searched past each move. */
static const int DEPTHS[] = {[CARE_LUCK] = 3, [CARE_CHOICE] = 4};

bool valuation_rank(Review *review, const Position *position, int die, Care care,
                    Prospects *prospects) {
    const Rules *rules = &review->table->record.rules;
    if (oracle_rank(review->oracle, rules, position, die, prospects)) {
        return true;
    }
    review->exact = false;
    search_rank(review->network, rules, position, die, DEPTHS[care], prospects);
    return false;
}
