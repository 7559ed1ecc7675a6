/* The tables of the SQLite file, version by version. Private to this folder. */
#pragma once

enum {
    SCHEMA_APPLICATION_ID = 0x636F7665, /* "cove" */
    SCHEMA_VERSION = 4,
};

/* By the version that each starts from. A new file goes through them all. */
extern const char *const SCHEMA_MIGRATIONS[SCHEMA_VERSION];
