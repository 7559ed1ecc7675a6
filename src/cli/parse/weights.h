/* --weights: another network than the one built in. */
#pragma once

#include "ai/neural/network.h"
#include "cli/parse/arguments.h"
#include "terminal/common/player.h"

/* The weights that the flag names, or those built in. NULL after printing what is wrong with the
 * file. They last until the next call. */
const Network *weights_load(const Arguments *arguments, const Player *player);
