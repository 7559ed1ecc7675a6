#include "terminal/common/key_guard.h"

Press key_guard_judge(const KeyGuard *guard, Millis now) {
    if (guard->last_press == 0) {
        return PRESS_FRESH;
    }
    Millis gap = now - guard->last_press;
    if (gap < KEY_REPEAT_MS || now - guard->last_fresh_press < KEY_DOUBLE_TAP_MS) {
        return PRESS_REPEAT;
    }
    return gap < KEY_FIRST_REPEAT_MS ? PRESS_UNSURE : PRESS_FRESH;
}

void key_guard_note(KeyGuard *guard, Millis now, bool repeat) {
    guard->last_press = now;
    if (!repeat) {
        guard->last_fresh_press = now;
    }
}
