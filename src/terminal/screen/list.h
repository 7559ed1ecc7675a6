/* Rows to choose from, some with a value that the arrows change. */
#pragma once

#include "terminal/screen/screen.h"

enum {
    LIST_MAX_ROWS = 24
};

typedef struct {
    int id;
    Text label;
    Text value;  /* Empty in a row that is simply chosen. */
    Text help;   /* Shown under the list while the row is selected. */
    bool apart;  /* After an empty line. */
    bool seated; /* It begins with the chip of `colour`; with a value, that is all its label. */
    Colour colour;
    bool paired; /* It ends with the chip of `partner`. */
    Colour partner;
} Row;

/* A page refills the rows for each frame, and the selection stays. */
typedef struct {
    Row rows[LIST_MAX_ROWS];
    int count;
    int selected;
} List;

typedef enum {
    PICK_NOTHING,
    PICK_ROW,
    PICK_BACK,
} PickKind;

typedef struct {
    PickKind kind;
    int id;
    int change; /* For a row with a value: 1 for the next, -1 for the one before. */
} Pick;

Row *list_add(List *list, int id, const char *label);
Row *list_add_value(List *list, int id, const char *label, const char *value);

/* Makes `row` that of a seat, with its partner if `rules` give it one. */
void list_seat(Row *row, const Rules *rules, Colour colour);

/* Returns what is left of `area` below the rows and the help. */
Rect list_draw(Screen *screen, List *list, Rect area);

/* The keys of a list. `leave` is what Escape does, in English; NULL where it does nothing. */
void list_draw_keys(Screen *screen, const List *list, const char *leave);

/* Q quits the program. */
Pick list_take(Screen *screen, List *list, Input input);

/* Draws a frame with only `title` and the list, and takes one input. */
Pick list_page(Screen *screen, List *list, const char *title);

/* The same, until a row is chosen or the player goes back. */
Pick list_ask(Screen *screen, List *list, const char *title);

/* `value` moved on by `change`, among `count` values. */
int list_cycle(int value, int change, int count);
