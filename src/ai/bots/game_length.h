/* How long a game will be, for set-up to show. */
#pragma once

#include "core/rules/position.h"

/* The mean number of rolls from `start` to the end, over a few dozen seeded games of bots. It
 * takes milliseconds, and is the same every time. */
int estimate_rolls(const Rules *rules, const Position *start);
