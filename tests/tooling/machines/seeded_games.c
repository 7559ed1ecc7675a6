/* Prints seeded games of the bots, which every kind of processor must play alike. It needs no
 * library but C's, so that it is quick to cross-build. */
#include "ai/bots/rng.h"
#include "ai/simulate/lanes/lanes.h"
#include "core/rules/notation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SEED = 7,
    SIMULATED_GAMES = 2000,
};

static void print_game(const Rules *rules, Position position) {
    static const Bot BOTS[COLOUR_COUNT] = {BOT_EASY, BOT_MEDIUM, BOT_HARD, BOT_EXPERT};
    Rng rng = {SEED};
    while (!position_is_over(&position)) {
        int die = rng_below(&rng, DIE_FACES) + 1;
        Move move = bot_choose(BOTS[position.turn], rules, &position, die, rng_next(&rng));
        position = moves_apply(rules, &position, die, move);
        printf("%d %s\n", die, notation_position(&position).text);
    }
}

static void print_simulation(const Rules *rules, const Position *start) {
    LanesJob job = {*rules, *start, {BOT_GREEDY, BOT_RANDOM, BOT_GREEDY, BOT_RANDOM}, true, SEED};
    static LanesTally tally;
    lanes_play_block(vectors_widest(), &job, 0, SIMULATED_GAMES, &tally);
    printf("%" PRIu64 " games, %" PRIu64 " rolls, %" PRIu64 " won by red\n", tally.games,
           tally.rolls, tally.wins[COLOUR_RED]);
}

int main(void) {
    Rules rules;
    Position start;
    Problem problem;
    if (!notation_read_rules("", &rules, &problem) ||
        !notation_read_position("red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 turn=red",
                                &rules, &start, &problem)) {
        return EXIT_FAILURE;
    }
    print_game(&rules, start);
    print_simulation(&rules, &start);
    return EXIT_SUCCESS;
}
