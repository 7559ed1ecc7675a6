/* The roll for who starts: the highest roll does, and those who tie roll again. */
#pragma once

#include "core/rules/board.h"

/* How many are kept for showing. */
enum {
    MAX_OPENING_ROLLS = 64
};

typedef struct {
    Colour colour;
    uint8_t die;
    uint8_t round; /* From 0; a later one follows a tie. */
} OpeningRoll;

typedef struct {
    ColourSet contenders;       /* Those in this round. */
    uint8_t dice[COLOUR_COUNT]; /* This round's rolls; 0 for none. */
    Colour next;                /* Who rolls now; COLOUR_NONE once it is settled. */
    Colour first;               /* COLOUR_NONE until it is settled. */
    int round;                  /* From 0. */
    OpeningRoll rolls[MAX_OPENING_ROLLS];
    int roll_count;
} Opening;

/* With no `seats`, nobody is to roll. */
Opening opening_begin(ColourSet seats);

/* Takes the roll of `opening->next`. After a tie the round's dice are cleared. */
void opening_roll(Opening *opening, int die);
