/* A match as the page gets it: what to save, and what to show. */
#pragma once

#include "match/match.h"
#include "view/json.h"

/* A roll from which no log follows on. */
#define LOG_RESET SIZE_MAX

/* game, view and botOwes, with the log from the roll of index `log_from` on. */
void outcome_put(Json *json, const Match *match, size_t log_from);

bool outcome_can_undo(const Match *match);
