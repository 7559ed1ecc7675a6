/* A simulation's figures on standard output. Those in words need at least one game. */
#pragma once

#include "cli/commands/simulate/options.h"
#include "terminal/common/player.h"

/* `plain` leaves out the histogram's bars, which a screen reader would spell. */
void tally_print(const Player *player, bool plain, const SimulateOptions *options,
                 const Tally *tally);

/* For --compare. */
void tally_print_changes(const Player *player, const SimulateOptions *options,
                         const PairedTally *tally);

/* One line. False if memory ran out. */
bool tally_print_json(const SimulateOptions *options, const PairedTally *tally);
