/* One server for a file, by whatever name it is reached. Private to this folder. */
#pragma once

#include <stdbool.h>

typedef struct {
    int name; /* Descriptors, or -1. */
    int file;
} SqliteLock;

#define NO_SQLITE_LOCK ((SqliteLock){-1, -1})

/* `path` has no symbolic link in it. Gives 0 or an errno, which is EWOULDBLOCK if another server
 * has the file. `lock` is to be released in any case. */
int sqlite_lock_take(SqliteLock *lock, const char *path);

/* Only once SQLite has closed the file, since closing any descriptor of it drops SQLite's locks. */
void sqlite_lock_release(SqliteLock *lock);

/* Whether a server has it by another name, and so keeps its latest changes in a log that SQLite
 * would not find by this one. Only before SQLite reads the file. */
bool sqlite_lock_is_under_other_name(const char *path);
