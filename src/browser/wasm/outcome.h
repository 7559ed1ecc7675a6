/* A match as the page gets it: what to save, and what to show. */
#pragma once

#include "play/match/match.h"
#include "present/json/writer.h"

/* A roll from which no log follows on. */
#define LOG_RESET SIZE_MAX

/* game, view and botPending, with the log from the roll of index `log_from` on. */
void outcome_put(Json *json, const Match *match, size_t log_from);

bool outcome_can_undo(const Match *match);
