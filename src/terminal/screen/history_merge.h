/* The page on which two names of the history become one person. */
#pragma once

#include "storage/history/history.h"
#include "terminal/screen/screen.h"

/* True if the history has changed. */
bool history_merge_run(Screen *screen, const PastGames *past);
