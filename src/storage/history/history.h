/* The finished games at this device, and what they add up to for each name. */
#pragma once

#include "ai/review/review.h"
#include "storage/history/totals.h"

typedef struct {
    char *path;
    Problem problem;
} Damaged;

typedef struct {
    PastGame *games; /* Newest first. */
    size_t game_count;
    NameTotals *totals; /* People before bots, and then by wins. */
    size_t totals_count;
    Damaged *damaged;
    size_t damaged_count;
    size_t waiting; /* Games whose luck is still to be worked out. */

    PastGame *measuring; /* Or NULL. These three belong to history_step. */
    Table table;
    Review review;
} PastGames;

/* Reads the saved games, with the luck that the cache has. Of several files of one game, the newest
 * counts. False, with nothing to free, when memory
 * runs out. */
bool history_load(PastGames *past);
void history_free(PastGames *past);

/* A moment's work on the newest game that is waiting. */
void history_step(PastGames *past);

/* Works out whole games for a few seconds, and tells `on_game` how many it has done so far. */
void history_measure(PastGames *past, void (*on_game)(void *context, size_t done), void *context);

/* Takes the game in the file at `path` out of the history, or puts it back. The file stays. */
bool history_set_removed(const char *path, bool removed, Problem *problem);

/* Counts the games of `name` for `into`. If both are one person, it counts on its own again. */
bool history_merge(const char *name, const char *into, Problem *problem);

/* On failure there is nothing to free. */
bool history_open(const PastGame *game, Table *table, Problem *problem);
