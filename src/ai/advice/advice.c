#include "ai/advice/advice.h"

#include "ai/neural/search.h"

enum {
    HINT_DEPTH = 3,
    CHANCES_DEPTH = 1, /* Cheap enough for every frame of an animation. */
};

Hint advice_hint(const Oracle *oracle, const Network *network, const Rules *rules,
                 const Position *position, int die) {
    Hint hint = {.colour = position->turn, .for_place = position_winners(position) != 0};
    hint.exact = oracle_rank(oracle, rules, position, die, &hint.ranked);
    if (!hint.exact) {
        search_rank(network, rules, position, die, HINT_DEPTH, &hint.ranked);
    }
    const RatedMove *moves = hint.ranked.moves;
    const RatedMove *runner_up = hint.ranked.count > 1 ? &moves[1] : NULL;
    hint.reason = reason_between(rules, position, &moves[0], runner_up);
    return hint;
}

bool advice_chances(const Oracle *oracle, const Network *network, const Rules *rules,
                    const Position *position, Chances *chances, bool *exact) {
    *exact = false;
    if (position_is_over(position) || position_winners(position) != 0) {
        return false;
    }
    *exact = oracle_chances(oracle, rules, position, chances);
    if (!*exact) {
        *chances = search_chances(network, rules, position, CHANCES_DEPTH);
    }
    return true;
}
