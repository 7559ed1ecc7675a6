/* Time for deadlines and rates, in milliseconds. It never goes back, and is never 0. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Millis;

enum {
    SECOND = 1000
};

/* Since 1970, for times that are stored. Unlike clock_now, it can be set back. */
static inline Millis clock_wall(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Millis)now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static inline Millis clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * SECOND + now.tv_nsec / 1000000 + 1;
}
