/* A simulation's figures on standard output. The tally must have at least one game. */
#pragma once

#include "ai/simulate/simulate.h"
#include "terminal/common/player.h"

/* `plain` leaves out the histogram's bars, which a screen reader would spell. */
void tally_print(const Player *player, bool plain, const Simulation *simulation,
                 const Tally *tally);

/* One line. False if memory ran out. */
bool tally_print_json(const Simulation *simulation, const Tally *tally);
