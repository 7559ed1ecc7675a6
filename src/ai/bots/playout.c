#include "ai/bots/playout.h"

Playout playout(const Bot bots[COLOUR_COUNT], const Rules *rules, const Position *start, Rng *rng) {
    Position position = *start;
    int rolls = 0;
    for (; !position_is_over(&position); rolls++) {
        int die = rng_below(rng, DIE_FACES) + 1;
        Move move = bot_choose(bots[position.turn], rules, &position, die, rng_next(rng));
        position = moves_apply(rules, &position, die, move);
    }
    return (Playout){position, rolls};
}
