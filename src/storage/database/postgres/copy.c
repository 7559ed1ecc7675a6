/* The file's tables go, row by row, into temporary ones, and from there into place. */
#include "storage/database/copy.h"

#include "storage/database/postgres/schema.h"
#include "storage/database/postgres/url.h"
#include "storage/database/sqlite_file.h"
#include "storage/database/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_COLUMNS = 9,
    ROWS_IN_FLIGHT = 1000,
    TIMEOUT_MS = 3600 * 1000, /* The last step takes all the rooms at once. */
};

static const char BEGIN[] =
    "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL enable_seqscan = on;"
    "CREATE TEMP TABLE old_rooms (id bigint, name text COLLATE \"C\", code text, rev bigint,"
    " whole_rev bigint, game integer, age bigint, named boolean, state text);"
    "CREATE TEMP TABLE old_push (LIKE covece_push);"
    "CREATE TEMP TABLE old_games (LIKE covece_games);"
    "CREATE TEMP TABLE old_additions (LIKE covece_additions)";

typedef struct {
    const char *select;
    const char *insert;
} TableCopy;

static const TableCopy TABLES[] = {
    {"SELECT id, name, code, max(rev, coalesce((SELECT max(rev) FROM additions WHERE room = id), "
     "0)),"
     " rev, game, (SELECT seconds FROM clock) - written_at, named, state FROM rooms",
     "INSERT INTO old_rooms VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"},
    {"SELECT room, game, finished_at, record FROM games",
     "INSERT INTO old_games VALUES ($1, $2, $3, $4)"},
    {"SELECT room, rev, text FROM additions", "INSERT INTO old_additions VALUES ($1, $2, $3)"},
    {"SELECT secret FROM push", "INSERT INTO old_push VALUES ($1)"},
};

/* A code that another room has there fails it all. The key for pushes comes along unless
 * there are rooms already, whose subscriptions need theirs. */
static const char PUT_IN_PLACE[] =
    "WITH added AS (INSERT INTO covece_rooms (name, code, rev, whole_rev, game, written_at, named)"
    " SELECT name, code, rev, whole_rev, game, " PG_CLOCK " - age, named FROM old_rooms"
    " ON CONFLICT (name) DO NOTHING RETURNING id, name),"
    " ids AS (SELECT added.id, old_rooms.id AS room, state FROM added JOIN old_rooms USING (name)),"
    " push AS (UPDATE covece_push SET secret = old_push.secret FROM old_push"
    " WHERE NOT EXISTS (SELECT FROM covece_rooms)),"
    " states AS (INSERT INTO covece_states SELECT id, state FROM ids),"
    " games AS (INSERT INTO covece_games SELECT id, game, finished_at, record"
    " FROM old_games JOIN ids USING (room)),"
    " additions AS (INSERT INTO covece_additions SELECT id, rev, text"
    " FROM old_additions JOIN ids USING (room))"
    " SELECT count(*), (SELECT count(*) FROM old_rooms) - count(*) FROM added";

static bool send_row(PgConnection *pg, sqlite3_stmt *row) {
    const char *values[MAX_COLUMNS];
    int count = sqlite3_column_count(row);
    for (int column = 0; column < count; column++) {
        values[column] = (const char *)sqlite3_column_text(row, column);
    }
    return pg_check(pg, libpq.sendQueryPrepared(pg->handle, "", count, values, NULL, NULL, 0));
}

/* Waits for all that has been sent. */
static bool drain(PgConnection *pg, size_t *in_flight) {
    bool going = pg_check(pg, libpq.pipelineSync(pg->handle));
    for (; going && *in_flight > 0; --*in_flight) {
        going = pg_await(pg);
    }
    return going && pg_await(pg);
}

/* On failure the connection is closed, unless the fault is the file's. */
static bool copy_table(const SqliteFile *file, PgConnection *pg, const TableCopy *table) {
    sqlite3_stmt *rows = NULL;
    size_t in_flight = 1;
    bool going =
        sqlite3_prepare_v2(file->connection, table->select, -1, &rows, NULL) == SQLITE_OK &&
        pg_check(pg, libpq.sendPrepare(pg->handle, "", table->insert, 0, NULL));
    while (going && sqlite3_step(rows) == SQLITE_ROW) {
        going = send_row(pg, rows) && (++in_flight < ROWS_IN_FLIGHT || drain(pg, &in_flight));
    }
    return sqlite3_finalize(rows) == SQLITE_OK && going && drain(pg, &in_flight);
}

static bool put_in_place(PgConnection *pg, StoreCopied *copied) {
    if (!pg_check(pg, libpq.exitPipelineMode(pg->handle))) {
        return false;
    }
    PGresult *counts = pg_query(pg, PUT_IN_PLACE);
    if (counts == NULL) {
        return false;
    }
    copied->rooms = strtoull(libpq.getvalue(counts, 0, 0), NULL, 10);
    copied->already_there = strtoull(libpq.getvalue(counts, 0, 1), NULL, 10);
    libpq.clear(counts);
    return pg_run(pg, "COMMIT");
}

static bool copy_all(const SqliteFile *file, PgConnection *pg, StoreCopied *copied) {
    pg->timeout_ms = TIMEOUT_MS;
    bool going = pg_run(pg, BEGIN) && pg_check(pg, libpq.enterPipelineMode(pg->handle));
    for (size_t i = 0; going && i < sizeof TABLES / sizeof TABLES[0]; i++) {
        going = copy_table(file, pg, &TABLES[i]);
    }
    return going && put_in_place(pg, copied);
}

static bool check_path(const char *path, Problem *problem) {
    if (store_is_url(path)) {
        return problem_set(problem,
                           N_("the rooms are copied from a file; the URL goes after --db"));
    }
    return access(path, R_OK | W_OK) == 0 ||
           problem_expected(problem, N_("the database {found} cannot be used: {expected}"), path,
                            strerror(errno));
}

bool store_copy(const char *path, const char *url, StoreCopied *copied, Problem *problem) {
    if (!check_path(path, problem) || !url_check(url, problem)) {
        return false;
    }
    SqliteFile file;
    PgConnection pg = {.url = url};
    bool done = sqlite_file_open(&file, path, problem) && schema_open(&pg, problem);
    if (done && !copy_all(&file, &pg, copied)) {
        done =
            pg.handle == NULL ? pg_refuse(&pg, problem) : sqlite_file_refuse(&file, path, problem);
    }
    pg_close(&pg);
    sqlite_file_close(&file);
    return done;
}
