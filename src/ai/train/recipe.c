#include "ai/train/recipe.h"

enum {
    /* In percent. The common games get most of the practice. */
    USUAL_RULES = 65,
    RULE_CHANGED = 35,
    FOUR_PIECES = 80,
    HEAD_START = 15,
    LARGER_BOARD = 72,
    TEAMS_ON_LARGER_BOARD = 22,
    EVERY_SEAT = 50,
    ALL_BUT_ONE_SEAT = 45, /* Of the rest. */
};

/* `finish` stays as it is: the race for each later place is a game of fewer seats. */
static Rules pick_rules(Rng *rng) {
    Rules rules = {0};
    bool usual = rng_chance(rng, USUAL_RULES);
    for (Rule rule = 0; !usual && rule < HOUSE_RULE_COUNT; rule++) {
        if (rule != RULE_FINISH && rng_chance(rng, RULE_CHANGED)) {
            rules.value[rule] = (uint8_t)(1 + rng_below(rng, rule_value_count(rule) - 1));
        }
    }
    return rules;
}

static Position pick_opening(Rng *rng, const Rules *rules, ColourSet seats, int pieces) {
    bool head_start = rng_chance(rng, HEAD_START);
    Colour before = (Colour)rng_below(rng, board_colour_count(rules_board(rules)));
    return position_opening_under(rules, seats, pieces, head_start, colour_after(seats, before));
}

static Position pick_usual_game(Rng *rng, Rules *rules) {
    enum {
        OPPOSITE = 0x5,
        NEIGHBOURS = 0x3,
        THREE = 0x7,
        FOUR = 0xF,
    };
    static const ColourSet SEATINGS[] = {OPPOSITE,   OPPOSITE, OPPOSITE, OPPOSITE, OPPOSITE,
                                         NEIGHBOURS, THREE,    FOUR,     FOUR,     FOUR};
    *rules = pick_rules(rng);
    ColourSet seats = SEATINGS[rng_below(rng, sizeof SEATINGS)];
    int pieces = rng_chance(rng, FOUR_PIECES) ? MAX_PIECES : 1 + rng_below(rng, MAX_PIECES - 1);
    return pick_opening(rng, rules, seats, pieces);
}

static ColourSet pick_seats(Rng *rng, const Rules *rules) {
    ColourSet all = board_colours(rules_board(rules));
    ColourSet seats = 0;
    if (rng_chance(rng, EVERY_SEAT)) {
        seats = all;
    } else if (rng_chance(rng, ALL_BUT_ONE_SEAT)) {
        seats = all >> 1;
    }
    Problem problem;
    while (!position_check_seats(rules, seats, &problem)) {
        seats = (ColourSet)rng_below(rng, all + 1);
    }
    return seats;
}

static Position pick_six_or_teams(Rng *rng, Rules *rules) {
    static const uint8_t PIECES[] = {1, 2, 2, 3, 3, 4, 4, 4, 4, 4};
    *rules = pick_rules(rng);
    bool larger = rng_chance(rng, LARGER_BOARD);
    bool teams = !larger || rng_chance(rng, TEAMS_ON_LARGER_BOARD);
    rules->value[RULE_BOARD] = larger ? BOARD_SIX : BOARD_FOUR;
    rules->value[RULE_TEAMS] = teams ? TEAMS_PAIRS : TEAMS_NONE;
    ColourSet seats = pick_seats(rng, rules);
    return pick_opening(rng, rules, seats, PIECES[rng_below(rng, sizeof PIECES)]);
}

const Recipe RECIPES[NETWORK_KINDS] = {
    [NETWORK_USUAL] = {.pick_game = pick_usual_game,
                       .longest_game = 1024,
                       .games_a_round = MAX_GAMES_A_ROUND,
                       .warming_games = 2048,
                       .lambda = 0.85F},
    /* These games are longer, so what their ends teach has further to travel. */
    [NETWORK_SIX_AND_TEAMS] = {.pick_game = pick_six_or_teams,
                               .longest_game = MAX_SAMPLES_A_GAME,
                               .games_a_round = 32,
                               .warming_games = 128,
                               .lambda = 0.96F},
};
