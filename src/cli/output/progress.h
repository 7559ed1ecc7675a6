/* A progress bar with the time left, on standard error. It is drawn only on a terminal, and only
 * for work that takes a while. */
#pragma once

#include "terminal/common/player.h"

#include <stdint.h>

typedef struct {
    const Player *player;
    uint64_t first; /* What was done before this run, which tells nothing of its speed. */
    uint64_t total;
    double began;
    double drawn;
    bool wanted;
    bool showing;
} Progress;

/* `plain` is for a screen reader, which gets no bar. */
Progress progress_begin(const Player *player, bool plain, uint64_t done, uint64_t total);

/* Cheap to call often, from one thread at a time. */
void progress_show(Progress *progress, uint64_t done);

/* Wipes the bar, to print something or to finish. The next progress_show brings it back. */
void progress_clear(Progress *progress);

/* Since progress_begin. */
double progress_seconds(const Progress *progress);
