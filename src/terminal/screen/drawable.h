/* Which games the full screen can draw. The others are played in lines. */
#pragma once

#include "terminal/screen/screen.h"

static inline bool screen_can_draw(const Rules *rules) {
    return rules_are_usual_game(rules);
}

/* For a game that is met once the screen is open: if it cannot be drawn, quits and says why. */
static inline bool screen_refuses(Screen *screen, const Rules *rules) {
    if (screen_can_draw(rules)) {
        return false;
    }
    screen->parting = text_of(screen_tr(screen, N_("This game can be shown only with --plain.")));
    screen->quitting = true;
    return true;
}
