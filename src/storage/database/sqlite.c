/* The store as one SQLite file. */
#include "base/warn.h"
#include "storage/database/backend.h"
#include "storage/database/sqlite_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SQL_BEGIN,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_LOAD,
    SQL_LOAD_ADDITIONS,
    SQL_FIND_CODE,
    SQL_RECORD,
    SQL_FINISHED_GAMES,
    SQL_FIND_RECENT,
    SQL_HEALTH,
    SQL_HEARTBEAT,
    SQL_REV,
    SQL_CREATE,
    SQL_UPDATE,
    SQL_PUT_GAME,
    SQL_DROP_ADDITIONS,
    SQL_APPEND,
    SQL_TOUCH,
    SQL_TICK,
    SQL_REMOVE_ADDITIONS,
    SQL_REMOVE_GAMES,
    SQL_REMOVE_ROOMS,
    SQL_PUSH_SECRET,
    SQL_COUNT,
} SqliteQuery;

/* The parameters are the same in all: ?1 the room's name, ?2 rev, ?3 the addition, ?4 game,
 * ?5 code, ?6 state, ?7 record, ?8 finished, ?9 seconds, ?10 the size of a batch, ?11 named,
 * ?12 the text that is sought. */
#define ROOM "(SELECT id FROM rooms WHERE name = ?1)"
#define CLOCK "(SELECT seconds FROM clock)"
#define OLD_ROOMS                                                                                  \
    "(SELECT id FROM rooms WHERE named = ?11 AND written_at < " CLOCK " - ?9"                      \
    " ORDER BY written_at, id LIMIT ?10)"
#define NOW "CAST(strftime('%s', 'now') AS INTEGER)"

static const char *const TEXTS[SQL_COUNT] = {
    [SQL_BEGIN] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",
    /* The additions up to the state's rev are given as part of the record. */
    [SQL_LOAD] =
        ("SELECT state, record || coalesce((SELECT group_concat(text, '') FROM"
         " (SELECT text FROM additions WHERE room = id AND additions.rev <= rooms.rev"
         " ORDER BY additions.rev)), '')"
         " FROM rooms JOIN games ON room = id AND games.game = rooms.game WHERE name = ?1"),
    [SQL_LOAD_ADDITIONS] =
        ("SELECT text FROM rooms JOIN additions ON room = id"
         " AND additions.rev > rooms.rev WHERE name = ?1 ORDER BY additions.rev"),
    [SQL_FIND_CODE] = "SELECT name FROM rooms WHERE code = ?5",
    [SQL_RECORD] = ("SELECT record FROM games WHERE room = " ROOM " AND game = ?4"),
    [SQL_FINISHED_GAMES] = ("SELECT game, finished_at, record FROM games WHERE room = " ROOM
                            " AND game < ?4 AND finished_at IS NOT NULL"
                            " ORDER BY game DESC LIMIT ?10"),
    [SQL_FIND_RECENT] = ("SELECT name FROM rooms WHERE id IN"
                         " (SELECT id FROM rooms ORDER BY written_at DESC LIMIT ?10)"
                         " AND instr(state, ?12) > 0 ORDER BY written_at DESC"),
    /* It finds the newest room in every way, so it reads the pages that all rooms need. */
    [SQL_HEALTH] = ("SELECT (SELECT id FROM rooms WHERE name = newest.name),"
                    " (SELECT id FROM rooms WHERE code = newest.code),"
                    " (SELECT max(written_at) FROM rooms WHERE named = newest.named),"
                    " (SELECT finished_at FROM games WHERE room = id AND game = newest.game),"
                    " (SELECT max(rev) FROM additions WHERE room = id), " CLOCK
                    " FROM (SELECT 1) LEFT JOIN rooms newest ON id = (SELECT max(id) FROM rooms)"),
    /* It writes one page, though the value is the same. */
    [SQL_HEARTBEAT] = "PRAGMA application_id = 1668249189",
    [SQL_REV] = ("SELECT max(rev, coalesce((SELECT max(rev) FROM additions WHERE room = id), 0))"
                 " FROM rooms WHERE name = ?1"),
    [SQL_CREATE] = ("INSERT OR IGNORE INTO rooms (name, code, rev, game, written_at, state)"
                    " VALUES (?1, ?5, ?2, ?4, " CLOCK ", ?6)"),
    [SQL_UPDATE] = ("UPDATE rooms SET rev = ?2, game = ?4, state = ?6, named = ?11,"
                    " written_at = " CLOCK " WHERE name = ?1"),
    [SQL_PUT_GAME] = ("INSERT INTO games VALUES (" ROOM ", ?4, CASE WHEN ?8 THEN " NOW " END, ?7)"
                      " ON CONFLICT (room, game) DO UPDATE SET record = ?7, finished_at ="
                      " CASE WHEN ?8 THEN coalesce(finished_at, excluded.finished_at) END"),
    [SQL_DROP_ADDITIONS] = ("DELETE FROM additions WHERE room = " ROOM),
    [SQL_APPEND] = ("INSERT INTO additions VALUES (" ROOM ", ?2, ?3)"),
    /* Once an hour at most, so that a roll seldom dirties more than one page. */
    [SQL_TOUCH] = ("UPDATE rooms SET written_at = " CLOCK " WHERE name = ?1 AND written_at < " CLOCK
                   " - 3600"),
    [SQL_TICK] = ("UPDATE clock SET seconds = seconds + max(0, min(?9, " NOW " - ticked_at)),"
                  " ticked_at = " NOW),
    [SQL_REMOVE_ADDITIONS] = ("DELETE FROM additions WHERE room IN " OLD_ROOMS),
    [SQL_REMOVE_GAMES] = ("DELETE FROM games WHERE room IN " OLD_ROOMS),
    [SQL_REMOVE_ROOMS] = ("DELETE FROM rooms WHERE id IN " OLD_ROOMS),
    [SQL_PUSH_SECRET] = "SELECT secret FROM push",
};

typedef struct {
    SqliteFile file;
    sqlite3_stmt *statements[SQL_COUNT];
    char push_secret[STORE_SECRET_SIZE];
    const char *damage; /* What the request in hand has met, or NULL. */
    bool failing;       /* So that a full disk is reported once. */
} SqliteDatabase;

static void close_database(void *context) {
    SqliteDatabase *database = context;
    for (SqliteQuery sql = 0; sql < SQL_COUNT; sql++) {
        sqlite3_finalize(database->statements[sql]);
    }
    sqlite_file_close(&database->file);
    free(database);
}

static void read_push_secret(SqliteDatabase *database) {
    sqlite3_stmt *statement = database->statements[SQL_PUSH_SECRET];
    const unsigned char *text =
        sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_text(statement, 0) : NULL;
    snprintf(database->push_secret, STORE_SECRET_SIZE, "%s",
             text != NULL ? (const char *)text : "");
    sqlite3_reset(statement);
}

static const char *push_secret(const void *database) {
    return ((const SqliteDatabase *)database)->push_secret;
}

static void *open_database(const char *path, void (*wake)(void *context), void *context,
                           Problem *problem) {
    (void)wake;
    (void)context;
    SqliteDatabase *database = calloc(1, sizeof *database);
    if (database == NULL) {
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    bool opened = sqlite_file_open(&database->file, path, problem);
    for (SqliteQuery sql = 0; opened && sql < SQL_COUNT; sql++) {
        opened = sqlite3_prepare_v2(database->file.connection, TEXTS[sql], -1,
                                    &database->statements[sql], NULL) == SQLITE_OK ||
                 sqlite_file_refuse(&database->file, path, problem);
    }
    if (!opened) {
        close_database(database);
        return NULL;
    }
    read_push_secret(database);
    return database;
}

/* The statement, to be stepped and then reset. */
static sqlite3_stmt *bound(SqliteDatabase *database, SqliteQuery sql, const StoreRequest *request) {
    sqlite3_stmt *statement = database->statements[sql];
    int count = sqlite3_bind_parameter_count(statement);
    for (int index = 1; index <= count; index++) {
        const char *const texts[] = {
            [1] = request->room,  [3] = request->addition, [5] = request->code,
            [6] = request->state, [7] = request->record,   [12] = request->sought};
        const int64_t numbers[] = {[2] = (int64_t)request->rev,
                                   [4] = request->game,
                                   [8] = request->finished,
                                   [9] = request->seconds,
                                   [10] = store_batch_size(request),
                                   [11] = request->named,
                                   [12] = 0};
        if (texts[index] != NULL) {
            sqlite3_bind_text(statement, index, texts[index], -1, SQLITE_STATIC);
        } else {
            sqlite3_bind_int64(statement, index, numbers[index]);
        }
    }
    return statement;
}

/* STORE_MISSING when there are no more. */
static StoreResult next_row(SqliteDatabase *database, sqlite3_stmt *statement) {
    int code = sqlite3_step(statement);
    if (code == SQLITE_ROW) {
        return STORE_OK;
    }
    int detail = sqlite3_extended_errcode(database->file.connection);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || detail == SQLITE_IOERR_READ) {
        database->damage = sqlite3_errstr(code);
    }
    return code == SQLITE_DONE ? STORE_MISSING : STORE_FAILED;
}

static bool run(SqliteDatabase *database, SqliteQuery sql, const StoreRequest *request) {
    sqlite3_stmt *statement = bound(database, sql, request);
    bool done = next_row(database, statement) == STORE_MISSING;
    sqlite3_reset(statement);
    return done;
}

/* SQLite does not notice when the last page of a long text has been zeroed. */
static bool has_whole_texts(sqlite3_stmt *row) {
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        const char *text = sqlite3_column_type(row, column) == SQLITE_TEXT
                               ? (const char *)sqlite3_column_text(row, column)
                               : NULL;
        if (text != NULL && strlen(text) != (size_t)sqlite3_column_bytes(row, column)) {
            return false;
        }
    }
    return true;
}

static StoreResult next_whole_row(SqliteDatabase *database, sqlite3_stmt *statement) {
    StoreResult result = next_row(database, statement);
    if (result == STORE_OK && !has_whole_texts(statement)) {
        database->damage = sqlite3_errstr(SQLITE_CORRUPT);
        return STORE_FAILED;
    }
    return result;
}

static bool copy_column(sqlite3_stmt *statement, int column, char **copy) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    *copy = text != NULL ? strdup(text) : NULL;
    return *copy != NULL;
}

/* Copies the first row's columns to those of `first` and `second` that are not NULL. */
static StoreResult read_row(SqliteDatabase *database, SqliteQuery sql, StoreRequest *request,
                            char **first, char **second) {
    sqlite3_stmt *statement = bound(database, sql, request);
    StoreResult result = next_whole_row(database, statement);
    if (result == STORE_OK && ((first != NULL && !copy_column(statement, 0, first)) ||
                               (second != NULL && !copy_column(statement, 1, second)))) {
        result = STORE_FAILED;
    }
    sqlite3_reset(statement);
    return result;
}

static bool keep_addition(sqlite3_stmt *statement, StoreRequest *request) {
    char **longer = realloc(request->additions, (request->addition_count + 1) * sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    request->additions = longer;
    return copy_column(statement, 0, &longer[request->addition_count++]);
}

static StoreResult read_rows(SqliteDatabase *database, SqliteQuery sql, StoreRequest *request,
                             bool (*keep)(sqlite3_stmt *row, StoreRequest *request)) {
    sqlite3_stmt *statement = bound(database, sql, request);
    StoreResult result = next_whole_row(database, statement);
    while (result == STORE_OK && keep(statement, request)) {
        result = next_whole_row(database, statement);
    }
    sqlite3_reset(statement);
    return result == STORE_MISSING ? STORE_OK : STORE_FAILED;
}

static StoreResult load(SqliteDatabase *database, StoreRequest *request) {
    StoreResult result = read_row(database, SQL_LOAD, request, &request->state, &request->record);
    return result == STORE_OK ? read_rows(database, SQL_LOAD_ADDITIONS, request, keep_addition)
                              : result;
}

static bool keep_game(sqlite3_stmt *row, StoreRequest *request) {
    return store_keep_game(request, (unsigned)sqlite3_column_int(row, 0),
                           sqlite3_column_int64(row, 1), (const char *)sqlite3_column_text(row, 2));
}

static bool keep_room(sqlite3_stmt *row, StoreRequest *request) {
    return store_keep_room(request, (const char *)sqlite3_column_text(row, 0));
}

static StoreResult find_code(SqliteDatabase *database, StoreRequest *request) {
    char *name = NULL;
    StoreResult result = read_row(database, SQL_FIND_CODE, request, &name, NULL);
    snprintf(request->room, sizeof request->room, "%s", name != NULL ? name : "");
    free(name);
    return result;
}

static StoreResult answer_read(SqliteDatabase *database, StoreRequest *request) {
    switch (request->verb) {
    case STORE_LOAD:
        return load(database, request);
    case STORE_FIND_CODE:
        return find_code(database, request);
    case STORE_RECORD:
        return read_row(database, SQL_RECORD, request, &request->record, NULL);
    case STORE_FINISHED_GAMES:
        return read_rows(database, SQL_FINISHED_GAMES, request, keep_game);
    case STORE_FIND_RECENT:
        return read_rows(database, SQL_FIND_RECENT, request, keep_room);
    default:
        return read_row(database, SQL_HEALTH, request, NULL, NULL);
    }
}

static StoreResult check_rev(SqliteDatabase *database, const StoreRequest *request) {
    sqlite3_stmt *statement = bound(database, SQL_REV, request);
    StoreResult result = next_row(database, statement);
    if (result == STORE_OK && (uint64_t)sqlite3_column_int64(statement, 0) + 1 != request->rev) {
        result = STORE_CONFLICT;
    }
    sqlite3_reset(statement);
    return result;
}

static StoreResult create(SqliteDatabase *database, const StoreRequest *request) {
    if (!run(database, SQL_CREATE, request)) {
        return STORE_FAILED;
    }
    if (sqlite3_changes(database->file.connection) == 0) {
        return STORE_CONFLICT;
    }
    return run(database, SQL_PUT_GAME, request) ? STORE_OK : STORE_FAILED;
}

static StoreResult remove_old(SqliteDatabase *database, StoreRequest *request) {
    if (!run(database, SQL_REMOVE_ADDITIONS, request) ||
        !run(database, SQL_REMOVE_GAMES, request) || !run(database, SQL_REMOVE_ROOMS, request)) {
        return STORE_FAILED;
    }
    request->removed = (size_t)sqlite3_changes(database->file.connection);
    return STORE_OK;
}

static bool change_room(SqliteDatabase *database, const StoreRequest *request) {
    if (request->verb == STORE_APPEND) {
        return run(database, SQL_APPEND, request) && run(database, SQL_TOUCH, request);
    }
    if (request->verb == STORE_AMEND) {
        return run(database, SQL_UPDATE, request) &&
               (request->addition[0] == '\0' || run(database, SQL_APPEND, request));
    }
    return run(database, SQL_UPDATE, request) && run(database, SQL_PUT_GAME, request) &&
           run(database, SQL_DROP_ADDITIONS, request);
}

static StoreResult change(SqliteDatabase *database, StoreRequest *request) {
    if (request->verb == STORE_REMOVE_OLD) {
        return remove_old(database, request);
    }
    if (request->verb == STORE_HEARTBEAT || request->verb == STORE_TICK) {
        SqliteQuery sql = request->verb == STORE_TICK ? SQL_TICK : SQL_HEARTBEAT;
        return run(database, sql, request) ? STORE_OK : STORE_FAILED;
    }
    if (request->verb == STORE_REPLACE && request->rev == 1) {
        return create(database, request);
    }
    StoreResult result = check_rev(database, request);
    if (result != STORE_OK) {
        return result;
    }
    return change_room(database, request) ? STORE_OK : STORE_FAILED;
}

static bool is_change(const StoreRequest *request) {
    return request->verb == STORE_REPLACE || request->verb == STORE_AMEND ||
           request->verb == STORE_APPEND || request->verb == STORE_REMOVE_OLD ||
           request->verb == STORE_TICK || request->verb == STORE_HEARTBEAT;
}

/* The first that fails, or NULL. */
static StoreRequest *make_changes(SqliteDatabase *database, StoreRequest *group) {
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        if (is_change(request) && request->damage == NULL) {
            database->damage = NULL;
            request->result = change(database, request);
            if (request->result == STORE_FAILED) {
                request->damage = database->damage;
                return request;
            }
        }
    }
    return NULL;
}

/* It begins again without any change that has met damage. */
static bool commit(SqliteDatabase *database, StoreRequest *group) {
    while (run(database, SQL_BEGIN, group)) {
        const StoreRequest *failed = make_changes(database, group);
        if (failed == NULL || failed->damage == NULL) {
            return failed == NULL && run(database, SQL_COMMIT, group);
        }
        run(database, SQL_ROLLBACK, group);
    }
    return false;
}

static void give_up(SqliteDatabase *database, StoreRequest *group) {
    sqlite3 *connection = database->file.connection;
    if (!database->failing) {
        warn_host("the database refuses changes", sqlite3_errmsg(connection));
    }
    run(database, SQL_ROLLBACK, group);
    /* Emptying the log may be all the room that the next change needs. */
    sqlite3_wal_checkpoint_v2(connection, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        if (is_change(request)) {
            request->result = STORE_FAILED;
        }
    }
}

static void answer(void *context, StoreRequest *group) {
    SqliteDatabase *database = context;
    bool any_change = false;
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        if (is_change(request)) {
            any_change = true;
        } else {
            database->damage = NULL;
            request->result = answer_read(database, request);
            request->damage = database->damage;
        }
    }
    if (any_change) {
        bool committed = commit(database, group);
        if (!committed) {
            give_up(database, group);
        }
        database->failing = !committed;
    }
}

const Backend SQLITE_BACKEND = {
    .open = open_database, .close = close_database, .answer = answer, .push_secret = push_secret};
