#include "storage/database/sqlite_backup.h"

#include "storage/database/sqlite_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse(const char *copy, const char *reason, Problem *problem) {
    return problem_expected(problem, N_("the backup {found} could not be made: {expected}"), copy,
                            reason);
}

/* One read transaction, for which no writer waits. Unlike SQLite's backup interface it leaves out
 * the free pages, and with them the rooms that were removed. */
static bool fill(const SqliteFile *file, const char *draft) {
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", draft);
    bool filled = sql != NULL && sqlite3_exec(file->connection, sql, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_free(sql);
    return filled;
}

/* `draft` is a pattern for mkstemp. */
static bool write_through(const SqliteFile *file, char *draft, const char *copy, Problem *problem) {
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return refuse(copy, strerror(errno), problem);
    }
    bool done = fill(file, draft) || refuse(copy, sqlite3_errmsg(file->connection), problem);
    if (done && (fsync(descriptor) != 0 || rename(draft, copy) != 0)) {
        done = refuse(copy, strerror(errno), problem);
    }
    close(descriptor);
    if (!done) {
        unlink(draft);
    }
    return done;
}

bool sqlite_backup(const char *path, const char *copy, Problem *problem) {
    struct stat status;
    if (lstat(copy, &status) == 0) {
        return problem_found(problem, N_("{found} exists already, and a backup replaces nothing"),
                             copy);
    }
    /* SQLite gives names such as "file:…" meanings of their own. */
    char *draft = sqlite3_mprintf("%s%s.XXXXXX", copy[0] == '/' ? "" : "./", copy);
    if (draft == NULL) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    SqliteFile file;
    bool done =
        sqlite_file_open_beside(&file, path, problem) && write_through(&file, draft, copy, problem);
    sqlite_file_close(&file);
    sqlite3_free(draft);
    return done;
}
