/* Colours, dice, moves, rules and positions as text, and back.
 * Reading ignores letter case and extra white space, and leaves its output alone on failure. */
#pragma once

#include "core/rules/handicap.h"
#include "core/rules/moves.h"

/* Room for the longest position and the longest rules. */
enum {
    NOTATION_SIZE = 224
};

typedef struct {
    char text[NOTATION_SIZE];
} Notation;

/* Such as "red". */
const char *colour_word(Colour colour);

Notation notation_move(Move move);                    /* 12-17, 12x17, or - */
Notation notation_moves(const MoveList *list);        /* 0-1 2-8, or - */
Notation notation_rules(const Rules *rules);          /* Those not at their default. */
Notation notation_position(const Position *position); /* red=0,0,5,44 green=0,0,0,1 turn=red */

bool notation_read_colour(const char *text, Colour *colour, Problem *problem);
bool notation_read_die(const char *text, int *die, Problem *problem);

/* Reads the form alone; moves_check says whether the move is legal. */
bool notation_read_move(const char *text, Move *move, Problem *problem);

bool notation_read_rules(const char *text, Rules *rules, Problem *problem);

/* The same, but the rules that are left out stay as they are. */
bool notation_change_rules(const char *text, Rules *rules, Problem *problem);

/* Whether the text of some rules, which may be NULL, says which board. If it does not, a set-up
 * takes the board that its seats need. */
bool notation_names_board(const char *rules);

/* The colours that the text of a position, which may be NULL, gives pieces to. */
ColourSet notation_seats_in(const char *position);

/* Refuses impossible positions too. */
bool notation_read_position(const char *text, const Rules *rules, Position *position,
                            Problem *problem);

/* As in `red=home blue=out`, and empty for none. */
Notation notation_handicaps(const Handicaps *handicaps);
bool notation_read_handicaps(const char *text, Handicaps *handicaps, Problem *problem);
