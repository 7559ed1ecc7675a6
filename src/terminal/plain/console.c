#include "terminal/plain/console.h"

#include "present/text/display.h"

#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    NARROWEST_WRAP = 20,
    WIDEST_WRAP = 100,
};

Console console_open(Player *player) {
    Console console = {
        .player = player,
        .input_is_terminal = isatty(STDIN_FILENO),
        .output_is_terminal = isatty(STDOUT_FILENO),
    };
    console_show_warning(&console);
    return console;
}

static Text printable(const Console *console, const char *line) {
    return console->player->unicode ? text_of(line) : display_ascii(line);
}

/* 0 when lines are to stay whole. */
static int wrap_width(const Console *console) {
    struct winsize size;
    if (!console->output_is_terminal || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 ||
        size.ws_col < NARROWEST_WRAP) {
        return 0;
    }
    return size.ws_col > WIDEST_WRAP ? WIDEST_WRAP : size.ws_col - 1;
}

/* `label` is ASCII, and later lines hang under what follows it. */
static void say_hanging(const Console *console, const char *label, const char *body) {
    Text whole = printable(console, body);
    int indent = display_width(label);
    int width = wrap_width(console);
    if (width == 0 || indent + display_width(whole.text) <= width) {
        printf("%s%s\n", label, whole.text);
    } else {
        Text line;
        for (const char *rest = whole.text; display_next_line(&rest, width - indent, &line);
             label = "") {
            printf("%*s%s\n", indent, label, line.text);
        }
    }
    fflush(stdout);
}

void console_say(const Console *console, const char *line) {
    say_hanging(console, "", line);
}

void console_say_whole(const Console *console, const char *line) {
    puts(printable(console, line).text);
    fflush(stdout);
}

void console_say_lines(const Console *console, Text lines) {
    char *rest = NULL;
    for (const char *line = strtok_r(lines.text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        console_say_whole(console, line);
    }
}

void console_tell(const Console *console, const char *english) {
    console_say(console, tr(console_language(console), english));
}

void console_say_paragraph(void *console, const Paragraph *paragraph) {
    if (paragraph->kind == PARAGRAPH_ITEM) {
        say_hanging(console, text_format("%s ", paragraph->label).text, paragraph->body.text);
        return;
    }
    console_say(console, "");
    console_say(console, paragraph->body.text);
}

void console_warn(const Console *console, const char *line) {
    fprintf(stderr, "%s\n", printable(console, line).text);
}

static void warn_once(const Console *console, Text *warning) {
    if (warning->text[0] != '\0') {
        console_warn(console, warning->text);
        warning->text[0] = '\0';
    }
}

void console_show_warning(const Console *console) {
    warn_once(console, &console->player->warning);
    warn_once(console, &console->player->notice);
}

void console_remember(const Console *console) {
    player_remember(console->player);
    console_show_warning(console);
}

int console_pause_ms(const Console *console) {
    static const int PAUSE_MS[PACE_COUNT] = {
        [PACE_SLOW] = 1600,
        [PACE_NORMAL] = 700,
        [PACE_FAST] = 200,
        [PACE_INSTANT] = 0,
    };
    return console->output_is_terminal ? PAUSE_MS[console->player->pace] : 0;
}

void console_pause(const Console *console) {
    poll(NULL, 0, console_pause_ms(console));
}

void console_say_each(const Console *console, Text lines) {
    char *rest = NULL;
    for (const char *line = strtok_r(lines.text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        console_say(console, line);
    }
}
