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
    Colour done[COLOUR_COUNT]; /* The colours that have finished, in order. */
    Board board;               /* These two are as in the game's rules. */
    bool teams;
} Position;

Position position_opening_under(const Rules *rules, ColourSet seats, int pieces, bool head_start,
                                Colour first);

/* The same on the usual board, without teams. */
Position position_opening(ColourSet seats, int pieces, bool head_start, Colour first);

/* Refuses seats that are too few, are not on the board, or do not make teams. */
bool position_check_seats(const Rules *rules, ColourSet seats, Problem *problem);

bool position_equal(const Position *a, const Position *b);

/* Refuses a position that no game under `rules` could be in. Every other function here and in
 * moves.h expects one that passes. */
bool position_check(const Rules *rules, const Position *position, Problem *problem);

static inline bool position_is_over(const Position *position) {
    return position->turn == COLOUR_NONE;
}

/* The deepest square of home. */
static inline Step position_last_step(const Position *position) {
    return (Step)(board_squares(position->board) + position->pieces);
}

bool position_has_piece(const Position *position, Colour colour, Step step);

/* Whose piece stands on `square`, or COLOUR_NONE. */
Colour position_occupant(const Position *position, Square square);

/* Moves one piece with no regard for the rules, and keeps the steps ascending. */
void position_shift(Position *position, Colour colour, Step from, Step to);

int position_in_base(const Position *position, Colour colour);
int position_in_home(const Position *position, Colour colour);

/* COLOUR_NONE without teams. */
static inline Colour position_partner(const Position *position, Colour colour) {
    return position->teams ? board_opposite(position->board, colour) : COLOUR_NONE;
}

/* Those who win or lose with `colour`: itself, and its partner if it has one. */
static inline ColourSet position_team(const Position *position, Colour colour) {
    ColourSet partner = position->teams ? colour_bit(position_partner(position, colour)) : 0;
    return colour_bit(colour) | partner;
}

/* Whose pieces `seat` plays: its own, and its partner's once those are all home. */
static inline Colour position_pieces_of(const Position *position, Colour seat) {
    bool helps = position->teams && step_in_home(position->board, position->steps[seat][0]);
    return helps ? position_partner(position, seat) : seat;
}

/* Whose pieces the seat to roll plays. Moves are in that colour's steps. The game is not over. */
static inline Colour position_mover(const Position *position) {
    return position_pieces_of(position, position->turn);
}

/* The colours that have a piece yet to bring home. */
ColourSet position_unfinished(const Position *position);

/* The seats that still take turns: those, and their partners. */
ColourSet position_playing(const Position *position);

/* The seat or team that finished in `place`, from 1; none if nobody has. */
ColourSet position_finishers(const Position *position, int place);

/* None until someone has won, which under finish=places is before the game is over. */
static inline ColourSet position_winners(const Position *position) {
    return position->done_count > 0 ? position_finishers(position, 1) : 0;
}

/* The first of those, or COLOUR_NONE. */
static inline Colour position_winner(const Position *position) {
    return colour_first(position_winners(position));
}

/* Whether the roll from `before` to `after` finished a seat, or in teams a whole team. */
static inline bool position_settles_place(const Position *before, const Position *after) {
    return after->done_count > before->done_count &&
           position_playing(after) != position_playing(before);
}

/* Whether enough seats have finished for the game to end. */
bool position_is_decided(const Rules *rules, const Position *position);

/* How many tries for a six `colour` has in a turn: 1 or MAX_TRIES. */
int position_tries(const Rules *rules, const Position *position, Colour colour);

/* The tries that the seat to roll has left, counting the coming roll. */
int position_tries_left(const Rules *rules, const Position *position);

/* Each seat's place, from 1, and 0 for an empty seat: those who have finished in order, then the
 * others by pieces in home and steps walked. Partners count as one, and those who are level
 * share a place. */
void position_places(const Position *position, int places[COLOUR_COUNT]);
