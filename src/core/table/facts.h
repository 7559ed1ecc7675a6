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

/* Why the piece on `from` cannot move, and the step that shows it: the square that it cannot have,
 * the wall, home's last square, or the piece that a house rule moves first. */
typedef struct {
    Step from;
    Refusal refusal;
    Step at;
} Blocked;

typedef struct {
    Blocked blocks[MAX_PIECES];
    int count;
} BlockedList;

Blocked facts_block(const Rules *rules, const Position *position, int die, Step from);

/* The pieces that are held back, by ascending step. One that is in home and has no room for the
 * number is listed only if there is nothing else to tell: that is no news to anyone. */
BlockedList facts_blocks(const Rules *rules, const Position *position, int die);

/* A bit for each Refusal among those. */
unsigned facts_refusals(const Rules *rules, const Position *position, int die);

/* Whether the coming roll was earned by a six. */
bool facts_bonus_roll(const Table *table);

/* Whether a played roll was a vain try to bring a first piece out. */
bool facts_needed_six(const Event *event);
