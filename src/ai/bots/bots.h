/* Choosing a move. A bot sees the position and this roll, and nothing of the rolls to come. */
#pragma once

#include "ai/neural/oracle.h"

typedef enum {
    BOT_EASY,
    BOT_MEDIUM,
    BOT_HARD,
    BOT_EXPERT,
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_EXACT,
    BOT_COUNT,
} Bot;

/* The levels that players are offered are the first ones, from the weakest up. */
enum {
    BOT_LEVEL_COUNT = BOT_EXPERT + 1
};

/* Plays for a person who is away, or has left. */
#define STAND_IN_BOT BOT_MEDIUM

const char *bot_name(Bot bot);

static inline bool bot_uses_network(Bot bot) {
    return bot == BOT_HARD || bot == BOT_EXPERT || bot == BOT_EXACT;
}

/* Finds a bot by its bare name; the problem lists those that exist. */
bool bot_find(const char *name, Bot *bot, Problem *problem);

/* A legal move, or the pass if there is none. The same arguments give the same move. */
Move bot_choose(Bot bot, const Rules *rules, const Position *position, int die, uint64_t seed);

/* The same with any weights, and `expert` and `exact` play perfectly where the oracle knows how.
 * Elsewhere, as when its tablebase proves damaged in the middle of a game, `exact` plays as
 * `expert`.
 */
Move bot_choose_with(const Oracle *oracle, const Network *network, Bot bot, const Rules *rules,
                     const Position *position, int die, uint64_t seed);

/* Refuses `exact` a game that no tablebase covers from `position` on. It returns promptly. */
bool bot_can_play(const Oracle *oracle, Bot bot, const Rules *rules, const Position *position,
                  Problem *problem);

/* The same, but it also waits for the tablebase to be made, or checked. */
bool bot_get_ready(const Oracle *oracle, Bot bot, const Rules *rules, const Position *position,
                   Problem *problem);
