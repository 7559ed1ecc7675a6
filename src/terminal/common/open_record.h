/* Opening a record in a terminal. What there is to say of it becomes the player's notice. */
#pragma once

#include "terminal/common/player.h"

/* After a failure of either there is nothing to free. */
bool open_record_to_play(Player *player, const char *path, const MatchOptions *options,
                         Match *match, Problem *problem);
bool open_record_to_watch(Player *player, const char *path, Table *table, Problem *problem);
