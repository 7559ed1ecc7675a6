#include "storage/database/postgres/schema.h"

#include <string.h>

#define SCHEMA_VERSION "3"

enum {
    MIGRATION_PATIENCE_MS = 60000 /* Each index waits for the disk. */
};

/* Servers that start together take turns. A migration is one message, so that none can stall in its
 * turn, and it looks again whether it is due: in pg_tables, since to_regclass has a cache. */
#define IN_TURN                                                                                    \
    "SET LOCAL statement_timeout = 0;"                                                             \
    "DO $$ BEGIN PERFORM pg_advisory_xact_lock(" SCHEMA_LOCK ");"

/* A room's narrow row is the lock on it, and all that a roll rewrites. Its state, and the record of
 * its latest game, are as of `whole_rev`; each later rev is an addition. Rows are removed together
 * by hand, since a foreign key would cost every roll a query.
 * Presence counts only while its server keeps `alive_at` recent. */
static const char TO_VERSION_1[] = IN_TURN
    "PERFORM FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'covece_schema';"
    "IF FOUND THEN RETURN; END IF;"
    "CREATE TABLE covece_schema (version integer NOT NULL);"
    "INSERT INTO covece_schema VALUES (1);"
    "CREATE TABLE covece_rooms (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,"
    " name text COLLATE \"C\" NOT NULL UNIQUE, code text COLLATE \"C\" NOT NULL UNIQUE,"
    " rev bigint NOT NULL, whole_rev bigint NOT NULL, game integer NOT NULL,"
    " written_at bigint NOT NULL) WITH (fillfactor = 50);"
    "CREATE TABLE covece_states (room bigint PRIMARY KEY, state text NOT NULL);"
    "CREATE TABLE covece_games (room bigint, game integer, finished_at bigint,"
    " record text NOT NULL, PRIMARY KEY (room, game));"
    "CREATE TABLE covece_additions (room bigint, rev bigint, text text NOT NULL,"
    " PRIMARY KEY (room, rev));"
    "CREATE TABLE covece_servers (id text COLLATE \"C\" PRIMARY KEY,"
    " alive_at timestamptz NOT NULL);"
    "CREATE TABLE covece_presence (room text COLLATE \"C\", server text COLLATE \"C\","
    " written_at timestamptz NOT NULL, text text NOT NULL, PRIMARY KEY (room, server));"
    "END $$";

/* A room that its people have named is kept longer. */
static const char TO_VERSION_2[] =
    IN_TURN "UPDATE covece_schema SET version = 2 WHERE version = 1;"
            "IF NOT FOUND THEN RETURN; END IF;"
            "ALTER TABLE covece_rooms ADD COLUMN named boolean NOT NULL DEFAULT false;"
            "DROP INDEX IF EXISTS covece_rooms_by_age;"
            "CREATE INDEX covece_rooms_by_age ON covece_rooms (named, written_at);"
            "END $$";

/* A room's state now also has subscriptions to pushes, which hold only for this key. Without an
 * extension, UUIDs are PostgreSQL's only strong randomness. The additions up to `whole_rev` may now
 * be part of the record. `written_at` is now by the clock that STORE_TICK moves. Nothing says for
 * how long a server ran before, so every room starts afresh. */
static const char TO_VERSION_3[] =
    IN_TURN "UPDATE covece_schema SET version = 3 WHERE version = 2;"
            "IF NOT FOUND THEN RETURN; END IF;"
            "CREATE TABLE covece_push (secret text NOT NULL);"
            "INSERT INTO covece_push VALUES (encode(sha256("
            "uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'hex'));"
            "CREATE TABLE covece_clock (seconds bigint NOT NULL, ticked_at bigint NOT NULL);"
            "INSERT INTO covece_clock VALUES (" PG_NOW ", " PG_NOW ");"
            "UPDATE covece_rooms SET written_at = " PG_NOW ";"
            "END $$";

static const char FORGET_DEAD_SERVERS[] =
    "WITH dead AS (DELETE FROM covece_servers WHERE alive_at < now() - interval '1 day'"
    " RETURNING id) DELETE FROM covece_presence WHERE server IN (SELECT id FROM dead)";

/* Whether the query's one value is true. False too if the connection fails. */
static bool is_true(PgConnection *pg, const char *sql) {
    PGresult *result = pg_query(pg, sql);
    bool answer = result != NULL && libpq.getvalue(result, 0, 0)[0] == 't';
    libpq.clear(result);
    return answer;
}

/* Any other would refuse some players' names. */
static bool check_encoding(PgConnection *pg) {
    const char *name = libpq.parameterStatus(pg->handle, "server_encoding");
    return (name != NULL && (strcmp(name, "UTF8") == 0 || strcmp(name, "SQL_ASCII") == 0)) ||
           pg_fail(pg, "the database's encoding is not UTF8");
}

static bool migrate_if(PgConnection *pg, const char *is_due, const char *migration) {
    if (is_true(pg, is_due)) {
        pg->timeout_ms = MIGRATION_PATIENCE_MS;
        pg_run(pg, migration);
        pg->timeout_ms = PG_TIMEOUT_MS;
    }
    return pg->handle != NULL;
}

static bool migrate(PgConnection *pg) {
    return migrate_if(pg, "SELECT to_regclass('covece_schema') IS NULL", TO_VERSION_1) &&
           migrate_if(pg, "SELECT max(version) = 1 FROM covece_schema", TO_VERSION_2) &&
           migrate_if(pg, "SELECT max(version) = 2 FROM covece_schema", TO_VERSION_3);
}

bool schema_open(PgConnection *pg, Problem *problem) {
    if (!pg_open(pg) || !check_encoding(pg) || !migrate(pg)) {
        return pg_refuse(pg, problem);
    }
    if (!is_true(pg, "SELECT max(version) = " SCHEMA_VERSION " FROM covece_schema")) {
        if (pg->handle == NULL) {
            return pg_refuse(pg, problem);
        }
        pg_fail(pg, "its schema is of another version");
        return problem_expected(problem,
                                N_("the tables in PostgreSQL are not of schema version {expected}, "
                                   "and need a later version of covece"),
                                NULL, SCHEMA_VERSION);
    }
    return pg_run(pg, FORGET_DEAD_SERVERS) || pg_refuse(pg, problem);
}
