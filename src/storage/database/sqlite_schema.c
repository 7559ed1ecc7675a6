#include "storage/database/sqlite_schema.h"

/* A room is its row, the row of its latest game, and the additions to that game's record. Its rev
 * is the later of its row's and its last addition's. So a roll or a move dirties one page. */
static const char TO_VERSION_1[] =
    "BEGIN;"
    "CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,"
    " code TEXT NOT NULL UNIQUE, rev INTEGER NOT NULL, game INTEGER NOT NULL,"
    " written_at INTEGER NOT NULL, state TEXT NOT NULL);"
    "CREATE TABLE games (room INTEGER NOT NULL REFERENCES rooms, game INTEGER NOT NULL,"
    " finished_at INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, game));"
    "CREATE TABLE additions (room INTEGER NOT NULL REFERENCES rooms, rev INTEGER NOT NULL,"
    " text TEXT NOT NULL, PRIMARY KEY (room, rev)) WITHOUT ROWID;"
    "PRAGMA application_id = 1668249189;"
    "PRAGMA user_version = 1;"
    "COMMIT;";

/* Version 1 kept no time for additions, so a room that has any counts as changed now. */
static const char TO_VERSION_2[] =
    "BEGIN;"
    "UPDATE rooms SET written_at = CAST(strftime('%s', 'now') AS INTEGER)"
    " WHERE id IN (SELECT room FROM additions);"
    "CREATE INDEX rooms_by_age ON rooms (written_at);"
    "PRAGMA user_version = 2;"
    "COMMIT;";

/* A room that its people have named is kept longer. Its state now has them too, which an earlier
 * program would drop. */
static const char TO_VERSION_3[] = "BEGIN;"
                                   "ALTER TABLE rooms ADD COLUMN named INTEGER NOT NULL DEFAULT 0;"
                                   "DROP INDEX rooms_by_age;"
                                   "CREATE INDEX rooms_by_age ON rooms (named, written_at);"
                                   "PRAGMA user_version = 3;"
                                   "COMMIT;";

/* A room's state now also has subscriptions to pushes, which hold only for this key, and may be
 * later than some of its additions. `written_at` is now by the clock that STORE_TICK moves. Nothing
 * says for how long a server ran before, so every room starts afresh. */
static const char TO_VERSION_4[] =
    "BEGIN;"
    "CREATE TABLE push (secret TEXT NOT NULL);"
    "INSERT INTO push VALUES (lower(hex(randomblob(32))));"
    "CREATE TABLE clock (seconds INTEGER NOT NULL, ticked_at INTEGER NOT NULL);"
    "INSERT INTO clock VALUES (strftime('%s', 'now'), strftime('%s', 'now'));"
    "UPDATE rooms SET written_at = (SELECT seconds FROM clock);"
    "PRAGMA user_version = 4;"
    "COMMIT;";

const char *const SCHEMA_MIGRATIONS[SCHEMA_VERSION] = {TO_VERSION_1, TO_VERSION_2, TO_VERSION_3,
                                                       TO_VERSION_4};
