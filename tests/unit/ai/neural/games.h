/* Seeded positions of every kind, for the network's tests. */
#pragma once

#include "ai/neural/network.h"

typedef void (*Visit)(const Rules *rules, const Position *position);

/* Plays a random game for each seating, number of pieces and single house rule, and one under
 * several rules at once. Visits every `stride`th position that is not over. */
void games_visit(int stride, Visit visit);
