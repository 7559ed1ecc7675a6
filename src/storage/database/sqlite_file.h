/* Opening the SQLite file: its lock, its settings and its upgrade. Private to this folder. */
#pragma once

#include "base/problem.h"
#include "storage/database/sqlite_lock.h"

#include <sqlite3.h>

typedef struct {
    sqlite3 *connection;
    SqliteLock lock;
} SqliteFile;

/* `file` is to be closed even if this fails. */
bool sqlite_file_open(SqliteFile *file, const char *path, Problem *problem);

/* The same, for reading a file that a server may be using. Creates and migrates nothing. */
bool sqlite_file_open_beside(SqliteFile *file, const char *path, Problem *problem);

void sqlite_file_close(SqliteFile *file);

/* Says that `path` cannot be used, for SQLite's latest reason. */
bool sqlite_file_refuse(const SqliteFile *file, const char *path, Problem *problem);
