#include "storage/database/sqlite_file.h"

#include "storage/database/sqlite_schema.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum {
    BUSY_WAIT_MS = 2000,
    OWNER_ONLY = 0600, /* The file holds the dice's secrets. */
};

static const char SETTINGS[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL;"
                               "PRAGMA fullfsync = ON;"
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA cache_size = -4096;"
                               "PRAGMA wal_autocheckpoint = 8000;";

static bool refuse(const char *path, const char *reason, Problem *problem) {
    return problem_expected(problem, N_("the database {found} cannot be used: {expected}"), path,
                            reason);
}

bool sqlite_file_refuse(const SqliteFile *file, const char *path, Problem *problem) {
    return refuse(path, sqlite3_errmsg(file->connection), problem);
}

static bool execute(const SqliteFile *file, const char *sql) {
    return sqlite3_exec(file->connection, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* SQLite would create it for all to read. */
static bool create_if_missing(const char *path, Problem *problem) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, OWNER_ONLY);
    if (descriptor < 0) {
        return errno == EEXIST || refuse(path, strerror(errno), problem);
    }
    close(descriptor);
    return true;
}

/* SQLite has followed any symbolic links. */
static const char *real_path(const SqliteFile *file) {
    return sqlite3_db_filename(file->connection, "main");
}

static bool lock(SqliteFile *file, const char *path, Problem *problem) {
    int error = sqlite_lock_take(&file->lock, real_path(file));
    if (error == EWOULDBLOCK) {
        return problem_found(problem,
                             N_("another server is using the database {found}; stop it, or name "
                                "another file"),
                             path);
    }
    return error == 0 || refuse(path, strerror(error), problem);
}

/* Writes nothing to a file that is not ours. */
static bool check_schema(const SqliteFile *file, const char *path, int *version, Problem *problem) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(file->connection,
                       "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                       " FROM pragma_application_id, pragma_user_version",
                       -1, &query, NULL);
    if (query == NULL || sqlite3_step(query) != SQLITE_ROW) {
        sqlite_file_refuse(file, path, problem);
        sqlite3_finalize(query);
        return false;
    }
    bool ours = sqlite3_column_int(query, 0) == SCHEMA_APPLICATION_ID;
    bool empty = sqlite3_column_int(query, 2) == 0;
    *version = sqlite3_column_int(query, 1);
    sqlite3_finalize(query);
    if ((!ours && !empty) || *version < 0) {
        return problem_found(problem, N_("{found} is another program's database"), path);
    }
    return *version <= SCHEMA_VERSION ||
           problem_found(problem, N_("the database {found} needs a later version of covece"), path);
}

static bool connect_to(SqliteFile *file, const char *path, Problem *problem) {
    /* SQLite gives names such as ":memory:" and "file:…" meanings of their own. */
    char *plain = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    bool opened = plain != NULL && sqlite3_open_v2(plain, &file->connection, flags, NULL) == 0;
    sqlite3_free(plain);
    return opened || sqlite_file_refuse(file, path, problem);
}

bool sqlite_file_open(SqliteFile *file, const char *path, Problem *problem) {
    *file = (SqliteFile){.lock = NO_SQLITE_LOCK};
    if (!create_if_missing(path, problem) || !connect_to(file, path, problem)) {
        return false;
    }
    sqlite3_busy_timeout(file->connection, BUSY_WAIT_MS);
    int version = 0;
    if (!lock(file, path, problem) || !check_schema(file, path, &version, problem)) {
        return false;
    }
    bool ready = execute(file, SETTINGS);
    for (; ready && version < SCHEMA_VERSION; version++) {
        ready = execute(file, SCHEMA_MIGRATIONS[version]);
    }
    return ready || sqlite_file_refuse(file, path, problem);
}

bool sqlite_file_open_beside(SqliteFile *file, const char *path, Problem *problem) {
    *file = (SqliteFile){.lock = NO_SQLITE_LOCK};
    if (access(path, R_OK | W_OK) != 0) {
        return refuse(path, strerror(errno), problem);
    }
    if (!connect_to(file, path, problem)) {
        return false;
    }
    if (sqlite_lock_is_under_other_name(real_path(file))) {
        return problem_found(
            problem, N_("a server is using the database {found} by another name; give that one"),
            path);
    }
    sqlite3_busy_timeout(file->connection, BUSY_WAIT_MS);
    int version = 0;
    return check_schema(file, path, &version, problem);
}

void sqlite_file_close(SqliteFile *file) {
    sqlite3_close(file->connection);
    sqlite_lock_release(&file->lock);
}
