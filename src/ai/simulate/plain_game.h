/* The simulator's plain path: one game at a time, by the rules of src/core/rules. */
#pragma once

#include "ai/simulate/simulate.h"

/* Plays game `number` of `job`, whose seed and that number alone decide the dice. `chooser` may be
 * NULL. False if it or the simulation's keeper failed. */
bool plain_game_play(const Simulation *simulation, const LanesJob *job, const Chooser *chooser,
                     uint64_t number, GameResult *result);
