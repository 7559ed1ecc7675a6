/* Everything about a game that decides what can happen next. */
#pragma once

#include "base/problem.h"
#include "core/rules/board.h"
#include "core/rules/house.h"

enum {
    MAX_TRIES = 3
};

/* Unused entries are zero, so equal positions have equal bytes. */
typedef struct {
    Step steps[COLOUR_COUNT][MAX_PIECES]; /* The first `pieces` of each seat, ascending. */
    uint8_t pieces;                       /* A side, 1..4. Home has as many squares. */
    ColourSet seats;
    Colour turn;        /* COLOUR_NONE once the game is over. */
    uint8_t missed;     /* Tries used this turn. */
    ColourSet returned; /* Under tries=opening: sent wholly back, and not entered since. */
    uint8_t done_count;
    Colour done[COLOUR_COUNT]; /* The seats that have finished, in order. */
} Position;

Position position_opening(ColourSet seats, int pieces, bool head_start, Colour first);

bool position_equal(const Position *a, const Position *b);

/* Refuses a position that no game under `rules` could be in. Every other function here and in
 * moves.h expects one that passes. */
bool position_check(const Rules *rules, const Position *position, Problem *problem);

static inline bool position_is_over(const Position *position) {
    return position->turn == COLOUR_NONE;
}

/* The deepest square of home. */
static inline Step position_last_step(const Position *position) {
    return (Step)(STEP_LAST_TRACK + position->pieces);
}

bool position_has_piece(const Position *position, Colour colour, Step step);

/* Whose piece stands on `square`, or COLOUR_NONE. */
Colour position_occupant(const Position *position, Square square);

/* Moves one piece with no regard for the rules, and keeps the steps ascending. */
void position_shift(Position *position, Colour colour, Step from, Step to);

int position_in_base(const Position *position, Colour colour);
int position_in_home(const Position *position, Colour colour);

/* The seats that have not finished. */
ColourSet position_playing(const Position *position);

/* Whether enough seats have finished for the game to end. */
bool position_is_decided(const Rules *rules, const Position *position);

/* How many tries for a six `colour` has in a turn: 1 or MAX_TRIES. */
int position_tries(const Rules *rules, const Position *position, Colour colour);

/* The tries that the seat to roll has left, counting the coming roll. */
int position_tries_left(const Rules *rules, const Position *position);

/* Each seat's place, from 1, and 0 for an empty seat: those who have finished in order, then the
 * others by pieces in home and steps walked. Seats that are level share a place. */
void position_places(const Position *position, int places[COLOUR_COUNT]);
