/* How long a game will be, and who will win it, for set-up to show. */
#pragma once

#include "ai/neural/network.h"

/* The mean number of rolls from `start` to the end, over a few dozen seeded games of bots. It
 * takes milliseconds, and is the same every time. */
int estimate_rolls(const Rules *rules, const Position *start);

/* Each seat's share of a thousand such games, good to about three points, with the first roll going
 * round. The network would say less for a seat that is ahead: strong players gang up on it. */
Chances estimate_chances(const Rules *rules, const Position *start);
