#include "storage/database/postgres/statements.h"

#include "storage/database/backend.h"
#include "storage/database/postgres/schema.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SQL_LOAD,
    SQL_FIND_CODE,
    SQL_RECORD,
    SQL_FINISHED_GAMES,
    SQL_FIND_RECENT,
    SQL_HEALTH,
    SQL_CREATE,
    SQL_REPLACE,
    SQL_AMEND,
    SQL_APPEND,
    SQL_TICK,
    SQL_REMOVE_OLD,
    SQL_SET_PRESENCE,
    SQL_CLEAR_PRESENCE,
    SQL_COUNT,
} PgQuery;

typedef enum {
    NO_MORE,
    ROOM,
    CODE,
    REV,
    GAME,
    FINISHED,
    NAMED,
    STATE,
    RECORD,
    ADDITION,
    SOUGHT,
    SECONDS,
    BATCH,
    PRESENCE,
    SERVER,
    FIELD_COUNT,
} Field;

enum {
    MAX_PARAMETERS = 7,
    NUMBER_SIZE = 24,
};

typedef struct {
    const char *name;
    Field parameters[MAX_PARAMETERS + 1]; /* $1, $2, … */
    const char *text;
} Statement;

#define MILLISECONDS_SINCE(time) "(1000 * date_part('epoch', now() - " time "))::bigint"
#define AGE MILLISECONDS_SINCE("written_at")
#define SILENCE MILLISECONDS_SINCE("(SELECT alive_at FROM covece_servers WHERE id = server)")

/* The index by age has each kind apart. */
#define LATEST_ROOMS(named)                                                                        \
    "(SELECT id, name, written_at FROM covece_rooms WHERE named = " named                          \
    " ORDER BY written_at DESC LIMIT $2)"

/* A change gives one row: whether it was made, and if not, whether its room is there. */
#define OUTCOME                                                                                    \
    " SELECT CASE WHEN EXISTS (SELECT FROM changed) THEN 'ok'"                                     \
    " WHEN EXISTS (SELECT FROM covece_rooms WHERE name = $1) THEN 'conflict' END"

static const Statement STATEMENTS[SQL_COUNT] = {
    /* One statement, so that it sees one moment. Each row is a kind, two numbers and a text. */
    [SQL_LOAD] =
        {"load",
         {ROOM, REV, SERVER},
         "WITH r AS (SELECT id, rev, whole_rev, game,"
         " $2::bigint NOT BETWEEN whole_rev AND rev AS whole"
         " FROM covece_rooms WHERE name = $1)"
         " SELECT 'exists', rev, 0::bigint, '' FROM r"
         " UNION ALL SELECT 'state', 0, 0, state FROM r JOIN covece_states ON room = id WHERE whole"
         " UNION ALL SELECT 'record', 0, 0, concat(record, (SELECT string_agg(text, '' ORDER BY "
         "rev)"
         " FROM covece_additions a WHERE a.room = id AND a.rev <= whole_rev))"
         " FROM r JOIN covece_games g ON room = id AND g.game = r.game WHERE whole"
         " UNION ALL SELECT 'addition', a.rev, 0, text FROM r JOIN covece_additions a"
         " ON room = id AND a.rev > CASE WHEN whole THEN whole_rev ELSE $2 END"
         " UNION ALL SELECT 'presence', " AGE ", " SILENCE ", text FROM covece_presence"
         " WHERE room = $1 AND server <> $3 ORDER BY 2"},
    [SQL_FIND_CODE] = {"find_code", {CODE}, "SELECT name FROM covece_rooms WHERE code = $1"},
    [SQL_RECORD] = {"record",
                    {ROOM, GAME},
                    "SELECT record FROM covece_rooms JOIN covece_games g ON room = id"
                    " WHERE name = $1 AND g.game = $2"},
    [SQL_FINISHED_GAMES] = {"finished_games",
                            {ROOM, GAME, BATCH},
                            "SELECT game, finished_at, record FROM covece_games"
                            " WHERE room = (SELECT id FROM covece_rooms WHERE name = $1)"
                            " AND game < $2 AND finished_at IS NOT NULL"
                            " ORDER BY game DESC LIMIT $3"},
    [SQL_FIND_RECENT] =
        {"find_recent",
         {SOUGHT, BATCH},
         "SELECT name FROM (" LATEST_ROOMS("true") " UNION ALL " LATEST_ROOMS(
             "false") " ORDER BY written_at DESC LIMIT $2) recent"
                      " WHERE (SELECT strpos(state, $1) FROM covece_states WHERE room = id) > 0"
                      " ORDER BY written_at DESC"},
    /* It touches the rooms, so that it waits for whatever they would wait for. */
    [SQL_HEALTH] = {"health",
                    {SERVER},
                    "WITH probe AS (UPDATE covece_rooms SET rev = rev WHERE id = 0)"
                    " INSERT INTO covece_servers VALUES ($1, now())"
                    " ON CONFLICT (id) DO UPDATE SET alive_at = now()"},
    [SQL_CREATE] =
        {"create",
         {ROOM, CODE, GAME, STATE, RECORD, FINISHED},
         "WITH changed AS (INSERT INTO covece_rooms (name, code, rev, whole_rev, game, written_at)"
         " VALUES ($1, $2, 1, 1, $3, " PG_CLOCK ") ON CONFLICT DO NOTHING RETURNING id),"
         " state AS (INSERT INTO covece_states SELECT id, $4 FROM changed),"
         " game AS (INSERT INTO covece_games SELECT id, $3, CASE WHEN $6 THEN " PG_NOW " END, $5"
         " FROM changed)"
         " SELECT CASE WHEN EXISTS (SELECT FROM changed) THEN 'ok' ELSE 'conflict' END"},
    [SQL_REPLACE] =
        {"replace",
         {ROOM, REV, GAME, STATE, RECORD, FINISHED, NAMED},
         "WITH changed AS (UPDATE covece_rooms SET rev = $2, whole_rev = $2, game = $3, named = $7,"
         " written_at = " PG_CLOCK " WHERE name = $1 AND rev = $2::bigint - 1 RETURNING id),"
         " state AS (UPDATE covece_states SET state = $4 WHERE room = (SELECT id FROM changed)),"
         " dropped AS (DELETE FROM covece_additions WHERE room = (SELECT id FROM changed)),"
         " game AS (INSERT INTO covece_games AS g SELECT id, $3, CASE WHEN $6 THEN " PG_NOW
         " END, $5"
         " FROM changed ON CONFLICT (room, game) DO UPDATE SET record = $5, finished_at ="
         " CASE WHEN $6 THEN coalesce(g.finished_at, excluded.finished_at) END)" OUTCOME},
    [SQL_AMEND] =
        {"amend",
         {ROOM, REV, STATE, ADDITION, NAMED},
         "WITH changed AS (UPDATE covece_rooms SET rev = $2, whole_rev = $2, named = $5,"
         " written_at = " PG_CLOCK " WHERE name = $1 AND rev = $2::bigint - 1 RETURNING id),"
         " state AS (UPDATE covece_states SET state = $3 WHERE room = (SELECT id FROM changed)),"
         " added AS (INSERT INTO covece_additions SELECT id, $2, $4::text FROM changed"
         " WHERE $4 <> '')" OUTCOME},
    /* The time moves once an hour at most, so that a roll seldom touches the room's indexes. */
    [SQL_APPEND] =
        {"append",
         {ROOM, REV, ADDITION},
         "WITH changed AS (UPDATE covece_rooms SET rev = $2, written_at ="
         " CASE WHEN written_at < " PG_CLOCK " - 3600 THEN " PG_CLOCK " ELSE written_at END"
         " WHERE name = $1 AND rev = $2::bigint - 1 RETURNING id),"
         " added AS (INSERT INTO covece_additions SELECT id, $2, $3 FROM changed)" OUTCOME},
    [SQL_TICK] = {"tick",
                  {SECONDS},
                  "UPDATE covece_clock SET ticked_at = " PG_NOW ", seconds = seconds"
                  " + greatest(0, least($1::bigint, " PG_NOW " - ticked_at))"},
    [SQL_REMOVE_OLD] =
        {"remove_old",
         {SECONDS, BATCH, NAMED},
         "WITH old AS (SELECT array(SELECT id FROM covece_rooms WHERE named = $3"
         " AND written_at < " PG_CLOCK " - $1"
         " ORDER BY written_at LIMIT $2 FOR UPDATE SKIP LOCKED) AS ids),"
         " states AS (DELETE FROM covece_states USING old WHERE room = ANY (ids)),"
         " games AS (DELETE FROM covece_games USING old WHERE room = ANY (ids)),"
         " additions AS (DELETE FROM covece_additions USING old WHERE room = ANY (ids))"
         " DELETE FROM covece_rooms USING old WHERE id = ANY (ids) RETURNING id"},
    [SQL_SET_PRESENCE] =
        {"attend",
         {ROOM, SERVER, PRESENCE},
         "INSERT INTO covece_presence VALUES ($1, $2, now(), $3)"
         " ON CONFLICT (room, server) DO UPDATE SET written_at = now(), text = $3"},
    [SQL_CLEAR_PRESENCE] = {"leave",
                            {ROOM, SERVER},
                            "DELETE FROM covece_presence WHERE room = $1 AND server = $2"},
};

bool statements_prepare(PgConnection *pg) {
    for (PgQuery sql = 0; sql < SQL_COUNT; sql++) {
        const Statement *statement = &STATEMENTS[sql];
        int sent = libpq.sendPrepare(pg->handle, statement->name, statement->text, 0, NULL);
        if (!pg_check(pg, sent) || !pg_await(pg)) {
            return false;
        }
    }
    /* Everything else in the group waits too, so a statement soon gives way, to be tried again. */
    return pg_run(pg, "SET lock_timeout = 5") && pg_check(pg, libpq.enterPipelineMode(pg->handle));
}

static PgQuery sql_for(const StoreRequest *request) {
    static const PgQuery BY_VERB[] = {
        [STORE_LOAD] = SQL_LOAD,
        [STORE_REPLACE] = SQL_REPLACE,
        [STORE_AMEND] = SQL_AMEND,
        [STORE_APPEND] = SQL_APPEND,
        [STORE_TICK] = SQL_TICK,
        [STORE_FIND_CODE] = SQL_FIND_CODE,
        [STORE_RECORD] = SQL_RECORD,
        [STORE_FINISHED_GAMES] = SQL_FINISHED_GAMES,
        [STORE_FIND_RECENT] = SQL_FIND_RECENT,
        [STORE_HEALTH] = SQL_HEALTH,
        [STORE_HEARTBEAT] = SQL_HEALTH,
        [STORE_SET_PRESENCE] = SQL_SET_PRESENCE,
        [STORE_REMOVE_OLD] = SQL_REMOVE_OLD,
    };
    if (request->verb == STORE_REPLACE && request->rev == 1) {
        return SQL_CREATE;
    }
    if (request->verb == STORE_SET_PRESENCE && request->presence[0] == '\0') {
        return SQL_CLEAR_PRESENCE;
    }
    return BY_VERB[request->verb];
}

/* A code comes as it was typed, and bytes that are not UTF-8 would fail the whole group. */
static const char *digits_or_nothing(const char *code) {
    return code[strspn(code, "0123456789")] == '\0' ? code : "";
}

bool statement_send(PgConnection *pg, const char *server, const StoreRequest *request) {
    const char *const texts[FIELD_COUNT] = {
        [ROOM] = request->room,         [CODE] = digits_or_nothing(request->code),
        [STATE] = request->state,       [RECORD] = request->record,
        [ADDITION] = request->addition, [SOUGHT] = request->sought,
        [PRESENCE] = request->presence, [SERVER] = server,
    };
    const int64_t numbers[FIELD_COUNT] = {
        [REV] = (int64_t)request->rev,  [GAME] = request->game,
        [FINISHED] = request->finished, [SECONDS] = request->seconds,
        [NAMED] = request->named,       [BATCH] = store_batch_size(request),
    };
    const Statement *statement = &STATEMENTS[sql_for(request)];
    char written[MAX_PARAMETERS][NUMBER_SIZE];
    const char *values[MAX_PARAMETERS];
    int count = 0;
    for (const Field *field = statement->parameters; *field != NO_MORE; field++, count++) {
        values[count] = texts[*field];
        if (values[count] == NULL) {
            snprintf(written[count], NUMBER_SIZE, "%" PRId64, numbers[*field]);
            values[count] = written[count];
        }
    }
    return pg_check(
        pg, libpq.sendQueryPrepared(pg->handle, statement->name, count, values, NULL, NULL, 0));
}

static bool keep(char **copy, const char *text) {
    *copy = strdup(text);
    return *copy != NULL;
}

static bool keep_presence(const PGresult *result, int row, StoreRequest *request) {
    const char *silence = libpq.getvalue(result, row, 2);
    StorePresence *other = &request->others[request->other_count++];
    other->age = strtoll(libpq.getvalue(result, row, 1), NULL, 10);
    other->silence = silence[0] != '\0' ? strtoll(silence, NULL, 10) : other->age;
    snprintf(other->text, sizeof other->text, "%s", libpq.getvalue(result, row, 3));
    return true;
}

static bool keep_row(const PGresult *result, int row, StoreRequest *request) {
    const char *kind = libpq.getvalue(result, row, 0);
    const char *text = libpq.getvalue(result, row, 3);
    if (strcmp(kind, "addition") == 0) {
        return keep(&request->additions[request->addition_count++], text);
    }
    if (strcmp(kind, "presence") == 0) {
        return keep_presence(result, row, request);
    }
    if (strcmp(kind, "exists") == 0) {
        request->result = STORE_OK;
        return true;
    }
    return keep(strcmp(kind, "state") == 0 ? &request->state : &request->record, text);
}

static StoreResult read_room(const PGresult *result, StoreRequest *request) {
    int rows = libpq.ntuples(result);
    request->additions = calloc((size_t)rows, sizeof *request->additions);
    request->others = calloc((size_t)rows, sizeof *request->others);
    bool kept = request->additions != NULL && request->others != NULL;
    request->result = STORE_MISSING;
    for (int row = 0; kept && row < rows; row++) {
        kept = keep_row(result, row, request);
    }
    return kept ? request->result : STORE_FAILED;
}

static StoreResult read_games(const PGresult *result, StoreRequest *request) {
    for (int row = 0; row < libpq.ntuples(result); row++) {
        unsigned number = (unsigned)strtoul(libpq.getvalue(result, row, 0), NULL, 10);
        int64_t finished_at = strtoll(libpq.getvalue(result, row, 1), NULL, 10);
        if (!store_keep_game(request, number, finished_at, libpq.getvalue(result, row, 2))) {
            return STORE_FAILED;
        }
    }
    return STORE_OK;
}

static StoreResult read_names(const PGresult *result, StoreRequest *request) {
    for (int row = 0; row < libpq.ntuples(result); row++) {
        if (!store_keep_room(request, libpq.getvalue(result, row, 0))) {
            return STORE_FAILED;
        }
    }
    return STORE_OK;
}

static StoreResult read_answer(const PGresult *result, StoreRequest *request) {
    int rows = libpq.ntuples(result);
    if (request->verb == STORE_REMOVE_OLD) {
        request->removed = (size_t)rows;
        return STORE_OK;
    }
    if (request->verb == STORE_FINISHED_GAMES) {
        return read_games(result, request);
    }
    if (request->verb == STORE_FIND_RECENT) {
        return read_names(result, request);
    }
    if (sql_for(request) == SQL_HEALTH || request->verb == STORE_SET_PRESENCE ||
        request->verb == STORE_TICK) {
        return STORE_OK;
    }
    const char *value = rows > 0 ? libpq.getvalue(result, 0, 0) : "";
    if (value[0] == '\0') {
        return STORE_MISSING;
    }
    switch (request->verb) {
    case STORE_LOAD:
        return read_room(result, request);
    case STORE_FIND_CODE:
        snprintf(request->room, sizeof request->room, "%s", value);
        return STORE_OK;
    case STORE_RECORD:
        return keep(&request->record, value) ? STORE_OK : STORE_FAILED;
    default:
        return strcmp(value, "ok") == 0 ? STORE_OK : STORE_CONFLICT;
    }
}

static StatementEnd end_of(const PGresult *result) {
    static const char LOCK_NOT_AVAILABLE[] = "55P03";
    static const char CLASS_OF_CORRUPTION[] = "XX";
    const char *state = libpq.resultErrorField(result, PG_DIAG_SQLSTATE);
    if (state != NULL && strcmp(state, LOCK_NOT_AVAILABLE) == 0) {
        return STATEMENT_LOCKED;
    }
    if (state != NULL && strncmp(state, CLASS_OF_CORRUPTION, strlen(CLASS_OF_CORRUPTION)) == 0) {
        return STATEMENT_DAMAGED;
    }
    return libpq.resultStatus(result) == PGRES_PIPELINE_ABORTED ? STATEMENT_SKIPPED
                                                                : STATEMENT_ANSWERED;
}

static bool is_setback(const PGresult *result) {
    return end_of(result) != STATEMENT_ANSWERED;
}

StatementEnd statement_receive(PgConnection *pg, StoreRequest *request) {
    PGresult *result = pg_result(pg, is_setback);
    if (result == NULL) {
        return STATEMENT_LOST;
    }
    StatementEnd end = end_of(result);
    if (end == STATEMENT_ANSWERED) {
        request->result = read_answer(result, request);
    }
    libpq.clear(result);
    return end;
}
