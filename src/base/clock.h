/* Time for deadlines and rates, in milliseconds. It never goes back, and is never 0. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Millis;

enum {
    SECOND = 1000
};

static inline Millis clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * SECOND + now.tv_nsec / 1000000 + 1;
}
