#include "cli/output/progress.h"

#include "present/text/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#define WIPE_REST "\033[K"

static const double REDRAW_SECONDS = 0.2;

enum {
    BAR_COLUMNS = 30,
    USUAL_COLUMNS = 80,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

Progress progress_begin(const Player *player, bool plain, uint64_t done, uint64_t total) {
    const char *terminal = getenv("TERM");
    bool redraws = isatty(STDERR_FILENO) && terminal != NULL && strcmp(terminal, "dumb") != 0;
    double began = now();
    return (Progress){player, done, total, began, began, .wanted = redraws && !plain};
}

double progress_seconds(const Progress *progress) {
    return now() - progress->began;
}

static Text time_left(const Progress *progress, uint64_t done) {
    if (done <= progress->first || done >= progress->total) {
        return text_of("");
    }
    double each = progress_seconds(progress) / (double)(done - progress->first);
    double left = each * (double)(progress->total - done) + 1;
    size_t seconds = left < UINT32_MAX ? (size_t)left : UINT32_MAX;
    Text clock = seconds < HOUR ? text_format("%zu:%02zu", seconds / MINUTE, seconds % MINUTE)
                                : text_format("%zu:%02zu:%02zu", seconds / HOUR,
                                              seconds % HOUR / MINUTE, seconds % MINUTE);
    return SAY(progress->player->language, "{time} left", "time", clock.text);
}

static Text bar(bool unicode, double share, int columns) {
    const char *full = unicode ? "█" : "#";
    const char *empty = unicode ? "░" : ".";
    Text text = {""};
    for (int column = 1; column <= columns; column++) {
        text_append(&text, "", column <= share * columns ? full : empty);
    }
    return text;
}

void progress_show(Progress *progress, uint64_t done) {
    if (!progress->wanted || now() - progress->drawn < REDRAW_SECONDS) {
        return;
    }
    struct winsize size = {0};
    bool measured = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    int columns = measured ? size.ws_col : USUAL_COLUMNS;

    bool unicode = progress->player->unicode;
    double share = done < progress->total ? (double)done / (double)progress->total : 1;
    int bar_columns = columns > 2 * BAR_COLUMNS ? BAR_COLUMNS : columns / 3;
    Text line = text_format("%s %3d%%  %s", bar(unicode, share, bar_columns).text,
                            (int)(100 * share), time_left(progress, done).text);
    line = unicode ? line : display_ascii(line.text);
    /* A line that wrapped could not be drawn over. */
    fprintf(stderr, "\r%s" WIPE_REST, display_cut(line.text, columns - 1, "").text);
    progress->drawn = now();
    progress->showing = true;
}

void progress_clear(Progress *progress) {
    if (progress->showing) {
        fputs("\r" WIPE_REST, stderr);
        progress->showing = false;
    }
}
