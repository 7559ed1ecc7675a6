/* A game's length, as a set-up offers it. */
#pragma once

#include "terminal/common/player.h"

enum {
    SHORT_GAME_PIECES = 2 /* One more makes a usual game, and two more a long one. */
};

/* Such as "Short, 12 min", for `setup` with that many pieces. */
Text length_words(const Player *player, const Setup *setup, int pieces);
