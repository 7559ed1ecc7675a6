/* The parts of PLAIN_FRONT_END that have files of their own. */
#pragma once

#include "ai/advice/advice.h"
#include "terminal/common/front_end.h"

int plain_history(Player *player);
int plain_menu(Player *player, const MatchOptions *options);
int plain_replay(Player *player, const Table *table);

/* The board and the ranked moves of one roll, outside any game. There may be no move. */
void plain_show_hint(Player *player, const Rules *rules, const Position *position, int die,
                     const Hint *hint);
