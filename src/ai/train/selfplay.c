/* A position's target is the mean over the six dice, each played best, plus most of what the rest
 * of the game showed that mean to be wrong by. That is TD(λ) with the luck of every roll taken
 * out, so a target carries little noise. */
#include "ai/train/selfplay.h"

#include "ai/neural/lookahead.h"

enum {
    EXPLORING = 6 /* In percent. The network also has to judge the moves that it would not play. */
};

int selfplay_game(const Network *network, uint64_t seed, Sample samples[MAX_SAMPLES_A_GAME]) {
    Rng rng = {seed};
    const Recipe *recipe = &RECIPES[network_kind(network)];
    Rules rules;
    Position position = recipe->pick_game(&rng, &rules);
    Chances expected[MAX_SAMPLES_A_GAME]; /* Of the position that was moved to. */
    bool explored[MAX_SAMPLES_A_GAME];
    int count = 0;
    for (; !position_is_over(&position) && count < recipe->longest_game; count++) {
        Lookahead lookahead;
        lookahead_all_dice(network, &rules, &position, &lookahead);
        const RankedMoves *ranked = &lookahead.by_die[1 + rng_below(&rng, DIE_FACES)];
        int choice = rng_chance(&rng, EXPLORING) ? rng_below(&rng, ranked->count) : 0;
        samples[count] = (Sample){rules, position, lookahead.mean};
        expected[count] = ranked->moves[choice].chances;
        explored[count] = choice != 0;
        position = ranked->moves[choice].after;
    }
    for (int roll = count - 2; roll >= 0; roll--) {
        if (!explored[roll]) {
            chances_add(&samples[roll].target, &samples[roll + 1].target, recipe->lambda);
            chances_add(&samples[roll].target, &expected[roll], -recipe->lambda);
        }
    }
    return count;
}
