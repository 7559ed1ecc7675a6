#include "ai/bots/game_length.h"

#include "ai/bots/playout.h"

enum {
    GAMES = 48
};

int estimate_rolls(const Rules *rules, const Position *start) {
    /* People seldom pass up a capture, and captures are what makes a game long. */
    static const Bot BOTS[COLOUR_COUNT] = {BOT_GREEDY, BOT_GREEDY, BOT_GREEDY, BOT_GREEDY};
    Rng rng = {0};
    int rolls = 0;
    for (int game = 0; game < GAMES; game++) {
        rolls += playout(BOTS, rules, start, &rng).rolls;
    }
    return (rolls + GAMES / 2) / GAMES;
}
