/* What takes several lines to tell, in a game and in a replay alike. */
#pragma once

#include "ai/neural/lookahead.h"
#include "core/table/table.h"
#include "terminal/plain/console.h"

/* Who plays, and by which rules. */
void report_setup(const Console *console, const Table *table);

/* The rules in force or, with `whole`, the page that opens with them. */
void report_rules(Console *console, const Table *table, bool whole);

void report_position(const Console *console, const Table *table, const Position *position);

/* The position that the game began in, unless it is four pieces in each base. */
void report_unusual_start(const Console *console, const Table *table);
/* The only drawing, and only on request. */
void report_board(const Console *console, const Position *position);

/* The same, where a piece that can move shows its move's rank. */
void report_board_ranked(const Console *console, const Position *position,
                         const RankedMoves *ranked);

void report_dice(const Console *console, const Table *table, const SeatCounts counts[COLOUR_COUNT]);

/* The last `count` played rolls. */
void report_log(const Console *console, const Table *table, size_t count);

/* The winner or the standings, and each seat's rolls, sixes and captures. */
void report_result(const Console *console, const Table *table);
