/* Tells a held key or a double tap from a new press, which alone may spend a roll. A terminal does
 * not say when a key is let go, so only the timing tells. */
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum {
    KEY_REPEAT_MS = 120,        /* A held key repeats faster than this, and fingers do not. */
    KEY_DOUBLE_TAP_MS = 350,    /* A second press within this is taken for an accident. */
    KEY_FIRST_REPEAT_MS = 1100, /* A held key's first repeat comes within this. */
};

/* All zeros has seen no press. */
typedef struct {
    Millis last_press;
    Millis last_fresh_press;
} KeyGuard;

typedef enum {
    PRESS_FRESH,
    PRESS_REPEAT,
    /* A held key's first repeat looks like a new press. It is a repeat if the same key follows
     * within KEY_REPEAT_MS. */
    PRESS_UNSURE,
} Press;

/* For another press of the key that was noted last. */
Press key_guard_judge(const KeyGuard *guard, Millis now);

void key_guard_note(KeyGuard *guard, Millis now, bool repeat);
