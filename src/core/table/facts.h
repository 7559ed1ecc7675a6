/* What is worth telling about a roll, as values that any front end can put into words. */
#pragma once

#include "core/table/table.h"

/* What differs from other games of the kind, told once, where it first happens. */
typedef enum {
    TIP_THREE_TRIES,
    TIP_START_NOT_SAFE,
    TIP_WALL,
    TIP_FREE_CAPTURE,
    TIP_COUNT,
} Tip;

bool facts_tip_applies(Tip tip, const Rules *rules, const Position *position, int die);

/* A bit for each Refusal that holds a piece back. A piece that is in home and has no room for the
 * number is left out: that is no news to anyone. */
unsigned facts_refusals(const Rules *rules, const Position *position, int die);

/* Whether the coming roll was earned by a six. */
bool facts_bonus_roll(const Table *table);

/* Whether a played roll was a vain try to bring a first piece out. */
bool facts_needed_six(const Event *event);
