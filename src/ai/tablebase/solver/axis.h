/* The sides of one home, as the rows or the columns of a slice, with all their moves worked out by
 * src/core/rules. A place below `count` is a side of this home. The places after those are its
 * exits: the sides of other homes that a move leads to, whose values are already known. */
#pragma once

#include "ai/tablebase/sides.h"

typedef struct {
    int32_t to[DIE_FACES][MAX_PIECES]; /* Places, padded with the axis's `nowhere`. */
    int32_t captured[MAX_PIECES];      /* The place once that piece has been sent back. */
    bool three_tries;
} Links;

/* A side with a piece on some step, and the same side without it. */
typedef struct {
    int32_t place;
    int32_t captured;
} Exposure;

typedef struct {
    int home;
    int count;
    int nowhere;     /* The place after the last exit. */
    int32_t *sides;  /* The index in Sides of each place. */
    int32_t *levels; /* Of each place. They fall within a home. */
    Links *links;    /* For the places below `count`. */
    Exposure *exposures;
    int exposures_from[USUAL_FIRST_HOME + 1]; /* Where each step of the track begins in those. */
} Axis;

/* False when memory runs out. */
bool axis_open(Axis *axis, const Sides *sides, int home);
void axis_close(Axis *axis);

/* The first place of this home whose level is at most `level`, or `count`. */
int axis_first_at(const Axis *axis, int level);

/* The first of a step's exposures whose place is at least `place`, or their end. */
const Exposure *axis_exposures_from(const Axis *axis, Step step, int place);
