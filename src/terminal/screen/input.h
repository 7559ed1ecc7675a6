/* A key or a click, in the same terms. */
#pragma once

#include <stdbool.h>

/* A character is its code point; the other keys come after the last of those. */
enum {
    INPUT_NONE = 0x110000, /* The time ran out. */
    INPUT_REDRAW,          /* The terminal was resized, or something else needs showing. */
    INPUT_STOP,            /* A signal, or the terminal has gone. */
    INPUT_ENTER,
    INPUT_ESCAPE,
    INPUT_BACKSPACE,
    INPUT_CLEAR, /* Ctrl-U. */
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_CLICK,    /* On nothing that stands for a key. */
    INPUT_ROW,      /* A click on row `index` of a list. */
    INPUT_ROW_BACK, /* A click on that row's arrow to the value before. */
};

typedef struct {
    int key;
    int index;
    int x; /* Of a click. */
    int y;
    bool repeated; /* A held key or a double tap, which must not spend a roll or pick a piece. */
} Input;

/* The key as a command: a small Latin letter, also from a Serbian Cyrillic keyboard. */
int input_command(Input input);

/* Enter or the space bar, pressed afresh. */
bool input_confirms(Input input);
