#define NCURSES_WIDECHAR 1
#include "terminal/screen/tty.h"

#include "terminal/common/front_end.h"
#include "terminal/screen/signals.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <time.h>
#include <unistd.h>

enum {
    ESCAPE = 27,
    ESCAPE_WAIT_MS = 50, /* For the rest of an arrow key. */
    DELETE = 127,
    CONTROL_L = 12,
    CONTROL_U = 0x15,
    SIGNAL_STATUS = 128,
};

static SCREEN *terminal;
static Client *room;

bool screen_is_open(void) {
    return terminal != NULL;
}

bool screen_is_possible(void) {
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK) {
        return false;
    }
    bool moves_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return moves_cursor;
}

static void restore_and_crash(int number) {
    endwin(); /* Not safe in a handler, but the alternative is a ruined terminal. */
    raise(number);
}

bool tty_open(void) {
    signals_catch(restore_and_crash);
    terminal = newterm(NULL, stdout, stdin);
    if (terminal == NULL) {
        signals_release();
        return false;
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    /* What tmux and screen send, whatever TERM says. */
    define_key("\033[1~", KEY_HOME);
    define_key("\033[4~", KEY_END);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_WAIT_MS);
    curs_set(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0);
    const char *no_colour = getenv("NO_COLOR");
    if (has_colors() && (no_colour == NULL || no_colour[0] == '\0')) {
        start_color();
        use_default_colors();
    }
    return true;
}

int tty_close(void) {
    flushinp(); /* A held key is not for the shell. */
    endwin();
    delscreen(terminal);
    terminal = NULL;
    room = NULL;
    signals_release();
    int stop = signals_stop();
    /* Ctrl-C is one of the usual ways to leave. */
    return stop == 0 || stop == SIGINT ? EXIT_SUCCESS : SIGNAL_STATUS + stop;
}

int tty_colours(void) {
    /* With direct colour, only the first eight numbers are the usual colours. */
    enum {
        INDEXED = 256,
        BASIC = 8
    };
    return COLORS > INDEXED ? BASIC : COLORS;
}

void tty_size(int *width, int *height) {
    getmaxyx(stdscr, *height, *width);
}

static attr_t attributes_of(Style style) {
    return ((style.emphasis & EMPHASIS_BOLD) != 0 ? A_BOLD : A_NORMAL) |
           ((style.emphasis & EMPHASIS_DIM) != 0 ? A_DIM : A_NORMAL) |
           ((style.emphasis & EMPHASIS_REVERSE) != 0 ? A_REVERSE : A_NORMAL);
}

static int pair_of(Style style) {
    bool coloured = COLORS > 0 && (style.ink != TONE_DEFAULT || style.paper != TONE_DEFAULT);
    int pair = coloured ? alloc_pair(style.ink, style.paper) : 0;
    return pair > 0 ? pair : 0;
}

void tty_show(const Canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = &canvas->cells[y * canvas->width + x];
            if (cell->text[0] != L'\0') {
                int pair = pair_of(cell->style);
                cchar_t character;
                setcchar(&character, cell->text, attributes_of(cell->style), 0, &pair);
                mvadd_wch(y, x, &character);
            }
        }
    }
    refresh();
}

void tty_bell(void) {
    beep();
}

static Input read_mouse(void) {
    MEVENT event;
    if (getmouse(&event) != OK) {
        return (Input){.key = INPUT_REDRAW};
    }
    if ((event.bstate & BUTTON1_PRESSED) != 0) {
        return (Input){.key = INPUT_CLICK, .x = event.x, .y = event.y};
    }
    if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        return (Input){.key = (event.bstate & BUTTON4_PRESSED) != 0 ? INPUT_UP : INPUT_DOWN};
    }
    return (Input){.key = INPUT_REDRAW};
}

static Input from_function_key(wint_t code) {
    static const struct {
        wint_t code;
        int key;
    } KEYS[] = {
        {KEY_ENTER, INPUT_ENTER},   {KEY_BACKSPACE, INPUT_BACKSPACE},
        {KEY_DC, INPUT_BACKSPACE},  {KEY_UP, INPUT_UP},
        {KEY_BTAB, INPUT_UP},       {KEY_DOWN, INPUT_DOWN},
        {KEY_LEFT, INPUT_LEFT},     {KEY_RIGHT, INPUT_RIGHT},
        {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_HOME, INPUT_HOME},     {KEY_END, INPUT_END},
    };
    for (size_t i = 0; i < sizeof KEYS / sizeof KEYS[0]; i++) {
        if (KEYS[i].code == code) {
            return (Input){.key = KEYS[i].key};
        }
    }
    return code == KEY_MOUSE ? read_mouse() : (Input){.key = INPUT_REDRAW};
}

static int from_character(wint_t code) {
    switch (code) {
    case '\r':
    case '\n':
        return INPUT_ENTER;
    case '\t':
        return INPUT_DOWN;
    case '\b':
    case DELETE:
        return INPUT_BACKSPACE;
    case ESCAPE:
        /* More right behind it is a key that terminfo does not know, whose letters are no commands.
         */
        if (getch() == ERR) {
            return INPUT_ESCAPE;
        }
        while (getch() != ERR) {
        }
        return INPUT_REDRAW;
    case CONTROL_U:
        return INPUT_CLEAR;
    case CONTROL_L:
        clearok(curscr, TRUE);
        return INPUT_REDRAW;
    default:
        return code < ' ' ? INPUT_REDRAW : (int)code;
    }
}

void tty_attend(Client *client) {
    room = client;
}

static Wake sleep_alone(int milliseconds) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL,
                        milliseconds == FOREVER ? NULL : &limit, signals_sleeping_mask());
    if (ready == 0) {
        return WAKE_TIME;
    }
    return ready > 0 ? WAKE_INPUT : WAKE_OTHER;
}

/* False if the time ran out. */
static bool sleep_until_input(int milliseconds) {
    Wake wake = room != NULL
                    ? client_sleep(room, STDIN_FILENO, milliseconds, signals_sleeping_mask())
                    : sleep_alone(milliseconds);
    int waiting = 0;
    if (wake == WAKE_INPUT && (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0)) {
        signals_note_hang_up(); /* Readable with nothing to read: the terminal has gone. */
    }
    return wake != WAKE_TIME;
}

Input tty_read(int milliseconds) {
    wint_t code = 0;
    int kind = get_wch(&code);
    if (kind == ERR && signals_stop() == 0) {
        if (!sleep_until_input(milliseconds)) {
            return (Input){.key = INPUT_NONE};
        }
        kind = get_wch(&code);
    }
    if (signals_stop() != 0) {
        return (Input){.key = INPUT_STOP};
    }
    if (kind == KEY_CODE_YES) {
        return from_function_key(code);
    }
    return (Input){.key = kind == OK ? from_character(code) : INPUT_REDRAW};
}
