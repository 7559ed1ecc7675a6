/* Plain scalar value iteration under the default rules: floats, in place, the most advanced
 * positions first, with the moves worked out beforehand, and passes and tries in closed form. It
 * shares the list of sides with the tuned solver, and none of its equations. */
#pragma once

#include "ai/tablebase/values.h"

typedef struct {
    int sweeps;
    double seconds;       /* Of processor time, without the comparison. */
    double sweep_seconds; /* The mean of one. */
    double difference;    /* The largest from the table, over all positions. */
} PlainResult;

/* Solves the game of `table` until a sweep changes no value by more than `settled`, and compares
 * the two. With `from_table` it starts at the table's values, so that one sweep should do. False
 * when memory runs out. */
bool solve_plain(const Values *table, double settled, bool from_table, PlainResult *result);
