/* The programs of a simulation: one process for each exec: seat, on each thread. */
#pragma once

#include "cli/commands/simulate/options.h"
#include "terminal/common/player.h"

typedef struct Programs Programs;

/* Starts them all, or none if no seat names one. NULL if memory ran out. */
Programs *programs_start(const SimulateOptions *options);

/* For Simulation.choosers. */
const Chooser *programs_choosers(const Programs *programs);

/* Whether one could not start, or was later at fault. */
bool programs_failed(const Programs *programs);

/* Ends them, with whatever they started. */
void programs_end(Programs *programs);

/* Names the first that failed, with its last exchange, on standard error. */
void programs_print_failure(const Programs *programs, const Player *player);

void programs_free(Programs *programs);
