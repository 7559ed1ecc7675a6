/* Past games in words and small bars, for both front ends. */
#pragma once

#include "storage/history/history.h"
#include "terminal/common/player.h"

/* The local date and time, in a fixed width. */
Text history_date(const PastGame *game);

Text history_players(Language language, const PastGame *game);
Text history_result(Language language, const PastGame *game);
Text history_name(Language language, const Contestant *who);

/* The table of names, in columns that fit 74. */
Text history_heading(const Player *player);
Text history_row(const Player *player, const PastGames *past, const NameTotals *totals);
Text history_legend(const Player *player);

/* Names a record that could not be read. */
Text history_damage(Language language, const Damaged *damaged);
