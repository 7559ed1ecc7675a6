#include "ai/bots/bots.h"

#include "ai/bots/choosers.h"
#include "ai/neural/search.h"

#include <stdio.h>
#include <string.h>

static const char *const NAMES[BOT_COUNT] = {
    [BOT_EASY] = "easy",     [BOT_MEDIUM] = "medium", [BOT_HARD] = "hard",
    [BOT_EXPERT] = "expert", [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy",
    [BOT_EXACT] = "exact",
};

static const Attention CASUAL[] = {
    [BOT_EASY] = {.sees_captures = 35, .sees_home = 50, .sees_danger = 0, .sees_plans = 15},
    [BOT_MEDIUM] = {.sees_captures = 95, .sees_home = 97, .sees_danger = 70, .sees_plans = 90},
};

const char *bot_name(Bot bot) {
    return NAMES[bot];
}

bool bot_find(const char *name, Bot *bot, Problem *problem) {
    char all[PROBLEM_DETAIL_SIZE] = "";
    for (Bot known = 0; known < BOT_COUNT; known++) {
        if (strcmp(name, NAMES[known]) == 0) {
            *bot = known;
            return true;
        }
        size_t used = strlen(all);
        snprintf(all + used, sizeof all - used, "%s%s", used > 0 ? ", " : "", NAMES[known]);
    }
    return problem_expected(problem, N_("there is no bot \"{found}\"; the bots are {expected}"),
                            name, all);
}

Move bot_choose(Bot bot, const Rules *rules, const Position *position, int die, uint64_t seed) {
    return bot_choose_with(NULL, network_built_in(), bot, rules, position, die, seed);
}

bool bot_can_play(const Oracle *oracle, Bot bot, const Rules *rules, const Position *position,
                  Problem *problem) {
    return bot != BOT_EXACT || position_is_over(position) ||
           oracle_covers(oracle, rules, position, problem);
}

bool bot_get_ready(const Oracle *oracle, Bot bot, const Rules *rules, const Position *position,
                   Problem *problem) {
    Chances chances;
    return bot != BOT_EXACT || position_is_over(position) ||
           oracle_chances(oracle, rules, position, &chances) ||
           oracle_covers(oracle, rules, position, problem);
}

Move bot_choose_with(const Oracle *oracle, const Network *network, Bot bot, const Rules *rules,
                     const Position *position, int die, uint64_t seed) {
    MoveList legal = moves_legal(rules, position, die);
    if (legal.count < 2) {
        return legal.count == 1 ? legal.moves[0] : (Move){0};
    }
    Rng rng = {seed};
    RankedMoves ranked;
    switch (bot) {
    case BOT_HARD:
        lookahead_one_die(network, rules, position, die, &ranked);
        return ranked.moves[0].move;
    case BOT_EXPERT:
    case BOT_EXACT:
        if (oracle_rank(oracle, rules, position, die, &ranked)) {
            return ranked.moves[0].move;
        }
        return search_best(network, rules, position, die, search_budget(rules));
    case BOT_RANDOM:
        return choose_random(&legal, &rng);
    case BOT_GREEDY:
        return choose_greedy(position, &legal);
    default:
        return choose_casually(&CASUAL[bot], rules, position, &legal, &rng);
    }
}
