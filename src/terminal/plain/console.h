/* Whole lines out and whole lines in, with nothing that moves the cursor. */
#pragma once

#include "present/text/rulebook.h"
#include "terminal/common/key_guard.h"
#include "terminal/common/player.h"
#include "terminal/remote/client.h"

#include <stdio.h>

typedef struct {
    Player *player;
    Client *room; /* Served while the console waits; or NULL. */
    bool input_is_terminal;
    bool output_is_terminal;
    bool input_ended;
    char unread[BUFSIZ]; /* Not stdio's buffer, which would hide waiting lines from poll. */
    size_t unread_start;
    size_t unread_end;
    KeyGuard guard;
} Console;

Console console_open(Player *player);

static inline Language console_language(const Console *console) {
    return console->player->language;
}

/* Writes and flushes one line, which only a terminal gets wrapped. */
void console_say(const Console *console, const char *line);

/* Says each line of `lines` whole. */
void console_say_lines(const Console *console, Text lines);

/* Says each line of `lines`, as console_say does. */
void console_say_each(const Console *console, Text lines);

/* Never wraps, so that a path can be copied. */
void console_say_whole(const Console *console, const char *line);

/* Translates, then says. */
void console_tell(const Console *console, const char *english);

/* Says a paragraph of the rules; `console` is a Console. */
ParagraphVisitor console_say_paragraph;

/* One line on standard error. */
void console_warn(const Console *console, const char *line);

/* Shows the player's warning and notice, if there are any, and clears them. */
void console_show_warning(const Console *console);

/* Stores the settings, and warns if that fails. */
void console_remember(const Console *console);

/* Reads the next line of good text, without the white space around it; it says what is wrong with
 * any other. False at the end of input. */
bool console_read(Console *console, Text *line);

/* Says `question` and reads the answer. On a terminal it skips the empty lines of a double tap, a
 * held Enter, or an Enter from before the question. */
bool console_ask(Console *console, const char *question, Text *answer);

typedef enum {
    HEARD_LINE,
    HEARD_NEWS,
    HEARD_END,
} Heard;

/* As console_ask, in a room, whose news cuts the wait short. An empty `question` is not said. Lines
 * from a pipe are answers that were written ahead, so one is read only when it is `needed`, or
 * when the wait could take days. */
Heard console_listen(Console *console, const char *question, bool needed, Text *answer);

/* Whether a line, or the end of input, comes within `milliseconds`. */
bool console_has_input(const Console *console, int milliseconds);

/* Time to read one line at the player's pace; 0 when the output is no terminal. */
int console_pause_ms(const Console *console);
void console_pause(const Console *console);
