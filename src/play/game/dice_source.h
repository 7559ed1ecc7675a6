/* Where a match's rolls come from, and how its record says so. Private to this folder. */
#pragma once

#include "play/match/match.h"

/* Settles `options.dice` and the secret for the match's record, new or resumed, and writes the
 * dice headers. A finished game is left as it is. False when memory runs out. */
bool source_prepare(Match *match);

/* The `nth` roll of a colour or of DICE_OPENING; 0 if it must be typed, or none is left. */
int source_roll(Match *match, Colour run, size_t nth);
