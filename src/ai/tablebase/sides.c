#include "ai/tablebase/sides.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEP_VALUES = USUAL_LAST_TRACK + MAX_PIECES + 1
};

int side_home(const Side *side) {
    uint64_t steps = 0;
#pragma GCC unroll 4
    for (int piece = 0; piece < MAX_PIECES; piece++) {
        steps |= (uint64_t)1 << side->steps[piece];
    }
    return (int)(steps >> USUAL_FIRST_HOME);
}

int side_level(const Side *side, int pieces) {
    int level = 0;
    for (int piece = 0; piece < pieces; piece++) {
        level += side->steps[piece] == STEP_BASE ? 0 : side->steps[piece] + DIE_SIX - STEP_START;
    }
    return level;
}

/* The place of ascending steps among all such lists: the combinatorial number system. */
static int rank_of(const Step *steps, int pieces) {
    int rank = 0;
    for (int piece = 0; piece < pieces; piece++) {
        int ways = 1;
        for (int k = 0; k <= piece; k++) {
            ways = ways * (steps[piece] + k) / (k + 1);
        }
        rank += ways;
    }
    return rank;
}

/* Lists the sides that have the first `placed` steps of `side`. */
static void list_sides(Sides *sides, Side side, int placed) {
    if (placed == sides->pieces || placed == MAX_PIECES) {
        sides->all[sides->count++] = side;
        return;
    }
    Step before = placed > 0 ? side.steps[placed - 1] : STEP_BASE;
    for (int step = before + (before != STEP_BASE); step <= USUAL_LAST_TRACK + sides->pieces;
         step++) {
        side.steps[placed] = (Step)step;
        list_sides(sides, side, placed + 1);
    }
}

/* The order is part of a tablebase's format. */
static int compare_sides(const void *left, const void *right) {
    const Side *a = left;
    const Side *b = right;
    int order = side_home(a) - side_home(b);
    order = order != 0 ? order : side_level(b, MAX_PIECES) - side_level(a, MAX_PIECES);
    return order != 0 ? order : memcmp(a, b, sizeof *a);
}

bool sides_open(Sides *sides, const Rules *rules, int pieces) {
    const Step past_the_end[MAX_PIECES] = {STEP_VALUES, STEP_VALUES, STEP_VALUES, STEP_VALUES};
    size_t ranks = (size_t)rank_of(past_the_end, pieces);
    *sides = (Sides){*rules, pieces, .all = calloc(ranks + 1, sizeof(Side)),
                     .by_rank = calloc(ranks, sizeof(int32_t)), .unentered = -1};
    if (sides->all == NULL || sides->by_rank == NULL) {
        sides_close(sides);
        return false;
    }
    sides->rules.value[RULE_FINISH] = FINISH_WINNER; /* With two seats it makes no difference. */
    list_sides(sides, (Side){0}, 0);
    if (rules->value[RULE_TRIES] == TRIES_OPENING) {
        sides->all[sides->count++] = (Side){.unentered = true};
    }
    qsort(sides->all, (size_t)sides->count, sizeof(Side), compare_sides);
    for (int index = 0; index < sides->count; index++) {
        const Side *side = &sides->all[index];
        for (int later = side_home(side) + 1; later <= HOME_COUNT; later++) {
            sides->first[later] = index + 1;
        }
        if (side->unentered) {
            sides->unentered = index;
        } else {
            sides->by_rank[rank_of(side->steps, pieces)] = index;
        }
    }
    return true;
}

void sides_close(Sides *sides) {
    free(sides->all);
    free(sides->by_rank);
    *sides = (Sides){0};
}

int sides_index(const Sides *sides, const Position *position, Colour colour) {
    int rank = rank_of(position->steps[colour], sides->pieces);
    bool unentered = rank == 0 && sides->unentered >= 0 && !colour_in(position->returned, colour);
    return unentered ? sides->unentered : sides->by_rank[rank];
}

static void put_side(const Sides *sides, int index, Colour colour, Position *position) {
    memcpy(position->steps[colour], sides->all[index].steps, MAX_PIECES);
    if (sides->unentered >= 0 && index == sides->by_rank[0]) {
        position->returned |= colour_bit(colour);
    }
}

Position sides_position(const Sides *sides, int mover, int other) {
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    Position position = position_opening(seats, sides->pieces, false, COLOUR_RED);
    put_side(sides, mover, COLOUR_RED, &position);
    put_side(sides, other, COLOUR_GREEN, &position);
    return position;
}
