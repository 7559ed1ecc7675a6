/* Which moves a roll allows, why the others are refused, and what a move does. */
#pragma once

#include "core/rules/position.h"

/* All zeros is the pass: a roll with no move. */
typedef struct {
    Step from;
    Step to;
    bool captures;
} Move;

/* By ascending start. Entering is one move, however many pieces wait. */
typedef struct {
    Move moves[MAX_PIECES];
    int count;
} MoveList;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NO_PIECE,
    REFUSAL_NEEDS_SIX,
    REFUSAL_START_TAKEN, /* By an own piece. */
    REFUSAL_OWN_PIECE,
    REFUSAL_PARTNER, /* Its piece is on the square. */
    REFUSAL_OVERSHOOT,
    REFUSAL_WALL,
    REFUSAL_SAFE_START,
    REFUSAL_MUST_ENTER,
    REFUSAL_MUST_CLEAR,
    REFUSAL_MUST_CAPTURE,
    REFUSAL_COUNT,
} Refusal;

static inline bool move_is_pass(Move move) {
    return move.to == STEP_BASE;
}

static inline bool move_enters(Move move) {
    return move.from == STEP_BASE && move.to == STEP_START;
}

static inline bool move_comes_home(Board board, Move move) {
    return step_on_track(board, move.from) && step_in_home(board, move.to);
}

/* The functions below need a game that is not over, and a die of 1..6. Steps are those of
 * position_mover. */

MoveList moves_legal(const Rules *rules, const Position *position, int die);

/* The move of `list` that starts at `from`, or NULL. */
const Move *moves_find(const MoveList *list, Step from);

/* Why the piece on step `from` of the seat to move cannot play `die`; REFUSAL_NONE if it can. */
Refusal moves_refusal(const Rules *rules, const Position *position, int die, Step from);

/* Whom a legal move captures, or COLOUR_NONE. */
Colour moves_victim(const Position *position, Move move);

/* The position after a legal move, or after the pass when there is none. */
Position moves_apply(const Rules *rules, const Position *position, int die, Move move);

/* Checks a move from outside, such as a record's, and marks it as a capture if it is one.
 * Unlike the above, this refuses a finished game and a wrong die. */
bool moves_check(const Rules *rules, const Position *position, int die, Move *move,
                 Problem *problem);

/* Counts the leaves of the tree of rolls and moves, `depth` rolls deep. */
uint64_t moves_perft(const Rules *rules, const Position *position, int depth);
