/* What a change of rules does to each figure, from a tally of at least one pair of games. The
 * intervals are those of the pairs' differences, so the luck that a pair shares cancels out. */
#pragma once

#include "ai/simulate/figures.h"

typedef struct {
    double before;
    double after;
    Measured difference; /* After, less before. */
} MeasuredChange;

MeasuredChange change_in_wins(const PairedTally *tally, Colour colour);
MeasuredChange change_in_first_wins(const PairedTally *tally);
MeasuredChange change_without_luck(const PairedTally *tally, Colour colour);
MeasuredChange change_in_length(const PairedTally *tally);

/* Whether it is too large to be chance. This asks for more than an interval that leaves out zero,
 * which among a report's many would often happen by chance. */
bool change_is_clear(MeasuredChange change);
