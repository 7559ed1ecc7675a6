/* Games on disk. A problem from here does not name the file: show it with text_problem. */
#pragma once

#include "base/path.h"
#include "core/record/record.h"

#include <time.h>

#define GAME_EXTENSION ".covece"

/* One game's file, locked against other copies of the program for as long as it is open. */
typedef struct Save Save;

/* Reads a record without locking or changing it. */
bool save_read(const char *path, Record *record, Problem *problem);

/* The file of a new game: `path`, or a fresh name among the saved games if that is NULL. Refuses a
 * path that holds anything, is in use or leads nowhere. A disk that cannot be written is no
 * refusal: save_write reports that. */
Save *save_create(const char *path, Problem *problem);

/* Opens a game to go on with it. Refuses one that another copy of the program is playing. A game
 * from a pipe goes on under a fresh name among the saved games. */
Save *save_open(const char *path, Record *record, Problem *problem);

/* Replaces the file durably, or leaves it as it was. A later call may succeed where one failed.
 * What would be lost, such as comments or an edit made meanwhile, is first kept as FILE.orig. */
bool save_write(Save *save, const Record *record, Problem *problem);

/* As it was given, or the fresh name; until there can be one, the folder that it will be in. */
const char *save_path(const Save *save);

/* Takes NULL too. */
void save_close(Save *save);

/* Puts a game that was played in a room among the saved games. It replaces the one of the same
 * `origin`, which is any text that tells this game from all others. */
bool save_keep(const char *origin, const Record *record, Problem *problem);

enum {
    SAVE_LIST_MAX = 20
};

typedef struct {
    Path unfinished[SAVE_LIST_MAX]; /* Newest first, without those being played right now. */
    int count;
    int damaged_count; /* Files that could not be read. They are left as they are. */
    Path damaged;      /* The newest of them, and what is wrong with it. */
    Problem damage;
} SaveList;

/* Finds the games that can be continued, also those that were saved to a path of the player's. */
void save_list(SaveList *list);

typedef bool SaveVisitor(void *context, const char *path, time_t changed);

/* Visits every saved game, finished or not, newest first. False as soon as a visit is. */
bool save_each(SaveVisitor *visit, void *context);
