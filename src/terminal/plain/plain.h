/* The parts of PLAIN_FRONT_END that have files of their own. */
#pragma once

#include "terminal/common/front_end.h"

int plain_history(Player *player);
int plain_menu(Player *player, const MatchOptions *options);
int plain_replay(Player *player, const Table *table);
