/* A position's target is the mean over the six dice, each played best, plus most of what the rest
 * of the game showed that mean to be wrong by. That is TD(λ) with the luck of every roll taken
 * out, so a target carries little noise. */
#include "ai/train/selfplay.h"

#include "ai/bots/rng.h"
#include "ai/neural/lookahead.h"

static const float LAMBDA = 0.85F;

enum {
    /* In percent. The usual games get most of the practice. */
    USUAL_RULES = 65,
    RULE_CHANGED = 35,
    FOUR_PIECES = 80,
    HEAD_START = 15,
    EXPLORING = 6, /* The network also has to judge the moves that it would not play. */
};

static bool by_chance(Rng *rng, int percent) {
    return rng_below(rng, 100) < percent;
}

/* `finish` stays as it is: the race for each later place is a game of fewer seats. */
static Rules pick_rules(Rng *rng) {
    Rules rules = {0};
    bool usual = by_chance(rng, USUAL_RULES);
    for (Rule rule = 0; !usual && rule < HOUSE_RULE_COUNT; rule++) {
        if (rule != RULE_FINISH && by_chance(rng, RULE_CHANGED)) {
            rules.value[rule] = (uint8_t)(1 + rng_below(rng, rule_value_count(rule) - 1));
        }
    }
    return rules;
}

static Position pick_opening(Rng *rng) {
    enum {
        OPPOSITE = 0x5,
        NEIGHBOURS = 0x3,
        THREE = 0x7,
        FOUR = 0xF,
    };
    static const ColourSet SEATINGS[] = {OPPOSITE,   OPPOSITE, OPPOSITE, OPPOSITE, OPPOSITE,
                                         NEIGHBOURS, THREE,    FOUR,     FOUR,     FOUR};
    ColourSet seats = SEATINGS[rng_below(rng, sizeof SEATINGS)];
    int pieces = by_chance(rng, FOUR_PIECES) ? MAX_PIECES : 1 + rng_below(rng, MAX_PIECES - 1);
    bool head_start = by_chance(rng, HEAD_START);
    Colour first = colour_after(seats, (Colour)rng_below(rng, USUAL_COLOURS));
    return position_opening(seats, pieces, head_start, first);
}

int selfplay_game(const Network *network, uint64_t seed, Sample samples[MAX_SAMPLES_A_GAME]) {
    Rng rng = {seed};
    Rules rules = pick_rules(&rng);
    Position position = pick_opening(&rng);
    Chances expected[MAX_SAMPLES_A_GAME]; /* Of the position that was moved to. */
    bool explored[MAX_SAMPLES_A_GAME];
    int count = 0;
    for (; !position_is_over(&position) && count < MAX_SAMPLES_A_GAME; count++) {
        Lookahead lookahead;
        lookahead_all_dice(network, &rules, &position, &lookahead);
        const RankedMoves *ranked = &lookahead.by_die[1 + rng_below(&rng, DIE_FACES)];
        int choice = by_chance(&rng, EXPLORING) ? rng_below(&rng, ranked->count) : 0;
        samples[count] = (Sample){rules, position, lookahead.mean};
        expected[count] = ranked->moves[choice].chances;
        explored[count] = choice != 0;
        position = ranked->moves[choice].after;
    }
    for (int roll = count - 2; roll >= 0; roll--) {
        if (!explored[roll]) {
            chances_add(&samples[roll].target, &samples[roll + 1].target, LAMBDA);
            chances_add(&samples[roll].target, &expected[roll], -LAMBDA);
        }
    }
    return count;
}
