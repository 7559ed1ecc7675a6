/* Every way that one seat's pieces can stand, numbered. A position of two seats opposite is a pair
 * of these: the side to roll, and the other. Both count their own steps, so a position and its
 * mirror, with the colours swapped, are the same pair.
 *
 * The sides are grouped by their home, a bit for each filled square from step 41 up, and within a
 * home the most advanced come first. With two pieces:
 *
 *   home 0  index 0 is {39,40}, 1 is {38,40}, … 820 is {0,0}
 *   home 1  821 is {40,41}, … 861 is {0,41}
 *   home 2  862 is {40,42}, … 902 is {0,42}
 *   home 3  903 is {41,42}, which has won */
#pragma once

#include "core/rules/moves.h"

enum {
    HOME_COUNT = 1 << MAX_PIECES
};

typedef struct {
    Step steps[MAX_PIECES]; /* Ascending. */
    bool unentered;         /* Under tries=opening: in the base, and has never been out. */
} Side;

typedef struct {
    Rules rules;
    int pieces;
    int count;
    int first[HOME_COUNT + 1]; /* The index that each home begins at. */
    Side *all;
    int32_t *by_rank;
    int unentered; /* That side's index, or -1. */
} Sides;

/* False when memory runs out. */
bool sides_open(Sides *sides, const Rules *rules, int pieces);
void sides_close(Sides *sides);

static inline int sides_in_home(const Sides *sides, int home) {
    return sides->first[home + 1] - sides->first[home];
}

/* The home of a side that has won. */
static inline int sides_full_home(const Sides *sides) {
    return (1 << sides->pieces) - 1;
}

int side_home(const Side *side);

/* How far a side has come. Every move raises it by the die, entering too. */
int side_level(const Side *side, int pieces);

int sides_index(const Sides *sides, const Position *position, Colour colour);

/* Side `mover` as red, to roll, against side `other` as green. They may share a square. */
Position sides_position(const Sides *sides, int mover, int other);
