#pragma once

#include "play/match/match.h"
#include "terminal/screen/screen.h"

typedef struct {
    Text parting; /* What to say about the game that was left. */
    bool to_browser;
} MenuEnd;

/* The main menu, until the player leaves it. */
MenuEnd menu_run(Screen *screen, const MatchOptions *options);
