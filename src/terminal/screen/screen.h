/* The full screen. Each page draws a whole frame between screen_begin and screen_read. */
#pragma once

#include "core/table/table.h"
#include "terminal/common/key_guard.h"
#include "terminal/common/player.h"
#include "terminal/screen/palette.h"
#include "terminal/screen/tty.h"

enum {
    SCREEN_MIN_WIDTH = 80,
    SCREEN_MIN_HEIGHT = 23, /* What tmux leaves of 24. */
};

typedef struct {
    Player *player;
    Canvas canvas;
    Palette palette;
    bool shows_steps; /* On the squares, with the position in notation beside the board. */
    bool quitting;    /* Every page returns at once. */
    Text parting;     /* About a game that was begun from within another page, and quit. */
    Input ahead;      /* Read while looking for a repeat, and not yet handed out. */
    Input last;       /* The last key or click that could spend something. */
    KeyGuard guard;
} Screen;

bool screen_open(Screen *screen, Player *player);

/* Returns the exit status. */
int screen_close(Screen *screen);

static inline Language screen_language(const Screen *screen) {
    return screen->player->language;
}

static inline const char *screen_tr(const Screen *screen, const char *english) {
    return tr(screen->player->language, english);
}

void screen_begin(Screen *screen);

/* Shows the frame, and waits for input, or for `milliseconds` unless that is FOREVER. While the
 * terminal is too small it says so instead, and time stands still. */
Input screen_read(Screen *screen, int milliseconds);

/* A seat's letter on its colour, three columns wide. Returns the column after it. */
int screen_chip(Screen *screen, int x, int y, Colour colour);

typedef struct {
    const char *name;    /* As on the keyboard. */
    const char *meaning; /* In English; NULL if the name says it all. */
    int key;             /* What a click on it stands for. INPUT_NONE dims it. */
} KeyHint;

/* The bottom row. Where they do not all fit, those before the last two are left out first. */
void screen_keys(Screen *screen, const KeyHint *hints, int count);
