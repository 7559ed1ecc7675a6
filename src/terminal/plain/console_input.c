#include "base/clock.h"
#include "base/utf8.h"
#include "terminal/plain/console.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 500 /* In bytes: several times the longest name. */
};

bool console_has_input(const Console *console, int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return console->unread_start < console->unread_end || poll(&input, 1, milliseconds) > 0;
}

/* The next byte, or EOF. */
static int next_byte(Console *console) {
    while (console->unread_start == console->unread_end && !console->input_ended) {
        while (console->room != NULL &&
               client_sleep(console->room, STDIN_FILENO, -1, NULL) != WAKE_INPUT) {
        }
        ssize_t size = read(STDIN_FILENO, console->unread, sizeof console->unread);
        if (size > 0) {
            console->unread_start = 0;
            console->unread_end = (size_t)size;
        } else if (size < 0 && errno == EAGAIN) {
            console_has_input(console, -1);
        } else if (size == 0 || errno != EINTR) {
            console->input_ended = true;
        }
    }
    return console->input_ended ? EOF : (unsigned char)console->unread[console->unread_start++];
}

/* What is wrong with a line, in English, or NULL. */
static const char *fault_of(const char *bytes, size_t size) {
    if (size > LONGEST_LINE) {
        return N_("That line is too long, so it was skipped.");
    }
    for (size_t at = 0; at < size;) {
        uint32_t code_point = 0;
        size_t length = utf8_decode(bytes + at, size - at, &code_point);
        if (length == 0) {
            return N_("That line is not UTF-8 text, so it was skipped.");
        }
        if (utf8_is_control(code_point)) {
            return N_(
                "That line has a control character, such as an arrow key, so it was skipped.");
        }
        at += length;
    }
    return NULL;
}

/* Returns the line's size, counting no further than one past LONGEST_LINE. */
static size_t read_bytes(Console *console, char bytes[LONGEST_LINE + 1]) {
    size_t size = 0;
    for (int byte = next_byte(console); byte != EOF && byte != '\n'; byte = next_byte(console)) {
        if (size <= LONGEST_LINE) {
            bytes[size++] = (char)(byte == '\t' || byte == '\r' ? ' ' : byte);
        }
    }
    return size;
}

bool console_read(Console *console, Text *line) {
    for (;;) {
        char bytes[LONGEST_LINE + 1];
        size_t size = read_bytes(console, bytes);
        if (size == 0 && console->input_ended) {
            return false;
        }
        const char *fault = fault_of(bytes, size);
        if (fault == NULL) {
            while (size > 0 && bytes[size - 1] == ' ') {
                size--;
            }
            bytes[size] = '\0';
            *line = text_of(bytes + strspn(bytes, " "));
            return true;
        }
        console_tell(console, fault);
    }
}

static bool is_repeat(const Console *console, Millis now) {
    Press press = key_guard_judge(&console->guard, now);
    return press == PRESS_REPEAT ||
           (press == PRESS_UNSURE && console_has_input(console, KEY_REPEAT_MS));
}

/* Notes that a line has come. False for a stray Enter. */
static bool accept_line(Console *console, const Text *line, bool early) {
    bool stray = console->input_is_terminal && line->text[0] == '\0' &&
                 (early || is_repeat(console, clock_now()));
    key_guard_note(&console->guard, clock_now(), stray);
    return !stray;
}

/* Looked at before asking, so that a prompt answer is never taken for an early one. */
static bool is_early(const Console *console) {
    return console->input_is_terminal && console_has_input(console, 0);
}

bool console_ask(Console *console, const char *question, Text *answer) {
    bool early = is_early(console);
    console_say(console, question);
    for (; console_read(console, answer); early = false) {
        if (accept_line(console, answer, early)) {
            return true;
        }
    }
    return false;
}

Heard console_listen(Console *console, const char *question, bool needed, Text *answer) {
    bool early = question[0] != '\0' && is_early(console);
    if (question[0] != '\0') {
        console_say(console, question);
    }
    /* What is typed while an action is on its way waits for it, unless the connection is down. */
    const RemoteRoom *remote = client_room(console->room);
    bool reads = console->input_is_terminal
                     ? !remote->busy || remote->connection != CONNECTION_GOOD
                     : !remote->busy && (needed || remote_waits_for_days(remote));
    for (;; early = false) {
        bool unread = reads && console->unread_start < console->unread_end;
        if (client_has_news(console->room) ||
            (!unread &&
             client_sleep(console->room, reads ? STDIN_FILENO : -1, -1, NULL) != WAKE_INPUT)) {
            return HEARD_NEWS;
        }
        if (!console_read(console, answer)) {
            return HEARD_END;
        }
        if (accept_line(console, answer, early)) {
            return HEARD_LINE;
        }
    }
}
