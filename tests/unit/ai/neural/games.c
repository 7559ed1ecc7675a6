#include "games.h"

#include "ai/bots/bots.h"
#include "ai/bots/rng.h"

typedef struct {
    Rng rng;
    int stride;
    int rolls;
    Visit visit;
} Walk;

static void play(Walk *walk, const Rules *rules, Position position) {
    while (!position_is_over(&position)) {
        if (++walk->rolls % walk->stride == 0) {
            walk->visit(rules, &position);
        }
        int die = 1 + rng_below(&walk->rng, DIE_FACES);
        Move move = bot_choose(BOT_RANDOM, rules, &position, die, rng_next(&walk->rng));
        position = moves_apply(rules, &position, die, move);
    }
}

static void play_each_seating(Walk *walk, const Rules *rules) {
    for (int seats = 0; seats < 1 << USUAL_COLOURS; seats++) {
        bool several = (seats & (seats - 1)) != 0;
        for (int pieces = 1; several && pieces <= MAX_PIECES; pieces++) {
            bool head_start = rng_below(&walk->rng, 2) == 1;
            play(walk, rules,
                 position_opening((ColourSet)seats, pieces, head_start,
                                  colour_first((ColourSet)seats)));
        }
    }
}

void games_visit(int stride, Visit visit) {
    Walk walk = {.rng = {1}, .stride = stride, .visit = visit};
    Rules several = {0};
    play_each_seating(&walk, &several);
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        Rules single = {0};
        while (++single.value[rule] < rule_value_count(rule)) {
            play_each_seating(&walk, &single);
        }
        several.value[rule] = 1;
    }
    play_each_seating(&walk, &several);
}
