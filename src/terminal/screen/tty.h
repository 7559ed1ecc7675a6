/* The terminal itself: the one file that knows ncurses. There is one for each process. */
#pragma once

#include "terminal/remote/client.h"
#include "terminal/screen/canvas.h"

enum {
    FOREVER = -1
};

/* Takes the terminal over. From here on, a signal that would end the program is an INPUT_STOP. */
bool tty_open(void);

/* Gives the terminal back as it was, and returns the exit status that a signal calls for, or 0. */
int tty_close(void);

/* How many colours to use: 0 where there are none, or NO_COLOR asks for none. */
int tty_colours(void);

void tty_size(int *width, int *height);
void tty_show(const Canvas *canvas);
void tty_bell(void);

/* Serves `client` during every sleep until tty_close. Its news is an INPUT_REDRAW. */
void tty_attend(Client *client);

/* Sleeps until there is input, or for `milliseconds` unless that is FOREVER. */
Input tty_read(int milliseconds);
