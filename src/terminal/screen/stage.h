/* A table on the screen: how much of it has been shown, and what is being said about it.
 * The game and the replay both play on one. */
#pragma once

#include "terminal/screen/board.h"

typedef struct Stage Stage;
struct Stage {
    Screen *screen;
    const Table *table;
    size_t shown;   /* Played rolls that have been shown. */
    bool die_shown; /* The next roll's die has fallen, and its move is yet to be shown. */
    Scene scene;
    int die; /* The face on show; 0 before a throw. */
    int die_shift;
    Text heading; /* Beside the die. */
    Text prompt;
    Text note;                          /* A reason or a tip. */
    Text warning;                       /* Stays, and comes before the note. */
    Text asides[COLOUR_COUNT];          /* Shown by a seat in place of its pieces in home. */
    const char *presence[COLOUR_COUNT]; /* Said after a name, unless NULL or empty. */
    unsigned wins[COLOUR_COUNT];
    Input pending; /* A command that came during an animation, and hurried it; or INPUT_NONE. */
    bool takes_any_key; /* No key can spend anything, so each is a command. */
    bool hides_chances; /* Whatever the setting is. */
    bool skippable;     /* Enter hurries what is being shown. */
    bool can_hurry;     /* Another's roll is on show, and someone here waits for a turn. */
    bool hurried;       /* By Enter or a click: nothing takes any time until that turn. */
    void (*draw_keys)(const Stage *stage);
};

/* What each part of a roll takes at one pace, in milliseconds. */
typedef struct {
    int tumble;
    int read; /* To take in a die before its piece moves. */
    int step;
    int rest;  /* After a move. */
    int stuck; /* To read why a person has no move. */
} Timing;

Timing stage_timing(const Stage *stage);

Stage stage_of(Screen *screen, const Table *table, void (*draw_keys)(const Stage *stage));

/* Shows the table as it stood after `rolls` played rolls, at once. */
void stage_jump(Stage *stage, size_t rolls);

/* Lights `colour`'s corner, and names it beside the die. */
void stage_turn_to(Stage *stage, Colour colour);

/* Draws a whole frame. */
void stage_draw(const Stage *stage);

/* Keeps the frame up for a while. Keys that would roll or move at most hurry; any other becomes
 * `pending`, and cuts this and later pauses short. */
void stage_pause(Stage *stage, int milliseconds);

void stage_end_hurry(Stage *stage);

void stage_throw(Stage *stage, int die);

/* Walks the piece of a played roll, and sends its victim back. */
void stage_walk(Stage *stage, const Event *event);
