/* The luck of a roll: what the face that fell is worth, less the mean of all six. Its expectation
 * is zero however the faces are valued, so a result less its luck estimates the same chance as the
 * result does. The better the values, the less that estimate varies. */
#pragma once

#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/simulate/chooser.h"
#include "core/record/record.h"

typedef struct {
    const Network *network;
    Rules rules;
    Bot bots[COLOUR_COUNT];
    const Oracle *oracle;   /* For `exact` alone, so that no other bot's games depend on tables. */
    const Chooser *chooser; /* Or NULL. In its seats, `bots` only value the faces. */
} Contest;

/* A game of bots. Each colour has its own run of rolls, so that games with the same dice and like
 * positions stay alike. */
typedef struct {
    Position position;
    Rng runs[COLOUR_COUNT];
    int rolls;
    Roll last_roll;
    Chances luck; /* The sum over the rolls that were weighed, until somebody won. */
} LuckGame;

LuckGame luck_begin(const Position *start, Rng dice);

/* Plays one roll. It is the same whether or not its luck is weighed. False if the chooser
 * failed. */
bool luck_roll(const Contest *contest, LuckGame *game, bool weighs);

/* 1 for the winner and 0 for the others, less their luck. Until somebody has won, the network's
 * chances stand in for the result. */
Chances luck_taken_out(const Contest *contest, const LuckGame *game);
