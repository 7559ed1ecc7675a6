/* A game's length, as a set-up offers it. */
#pragma once

#include "play/game/lengths.h"
#include "terminal/common/player.h"

/* Such as "Short, 12 min", for `setup` at that length; at LENGTH_OTHER, as it is. */
Text length_words(const Player *player, const Setup *setup, Length length);

const char *length_meaning(Language language, const Setup *setup, Length length);

/* What to know when choosing the number of pieces. */
const char *pieces_advice(Language language, const Setup *setup);
