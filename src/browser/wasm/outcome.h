/* A match as the page gets it: what to save, and what to show. */
#pragma once

#include "play/game/view.h"
#include "play/match/match.h"

/* game, view and botPending, with the log from the roll of index `log_from` on. */
void outcome_put(JsonWriter *json, const Match *match, size_t log_from);

bool outcome_can_undo(const Match *match);
