#include "ai/bots/game_length.h"

#include "ai/bots/playout.h"
#include "ai/neural/lookahead.h"

enum {
    GAMES = 48,
    GAMES_FOR_CHANCES = 1020, /* Any number of seats divides it. */
};

/* People seldom pass up a capture, and captures are what makes a game long. */
static const Bot BOTS[COLOUR_COUNT] = {BOT_GREEDY, BOT_GREEDY, BOT_GREEDY,
                                       BOT_GREEDY, BOT_GREEDY, BOT_GREEDY};

int estimate_rolls(const Rules *rules, const Position *start) {
    Rng rng = {0};
    int rolls = 0;
    for (int game = 0; game < GAMES; game++) {
        rolls += playout(BOTS, rules, start, &rng).rolls;
    }
    return (rolls + GAMES / 2) / GAMES;
}

Chances estimate_chances(const Rules *rules, const Position *start) {
    Rng rng = {0};
    Chances chances = {0};
    Position position = *start;
    for (int game = 0; game < GAMES_FOR_CHANCES; game++) {
        position.turn = colour_after(position.seats, position.turn);
        Position end = playout(BOTS, rules, &position, &rng).end;
        Chances won = chances_certain(position_winners(&end));
        chances_add(&chances, &won, 1.0F / GAMES_FOR_CHANCES);
    }
    return chances;
}
