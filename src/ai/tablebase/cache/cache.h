/* The tablebases in the cache folder, as an oracle. A tablebase is mapped when a position first
 * needs it; those of one and two pieces are made if they are missing. A bad file is never used or
 * changed. */
#pragma once

#include "ai/neural/oracle.h"

typedef struct {
    const char *solve_command; /* How the user would start `covece solve`. */
    /* Told once of each tablebase that cannot be used, on any thread, with the command to fix it.
     */
    void (*warn)(void *context, const char *path, const Problem *problem, const char *command);
    void *context;
    bool read_only; /* What is made stays in memory. */
} TablebaseCacheOptions;

typedef struct TablebaseCache TablebaseCache;

/* It touches no file yet. NULL without memory. */
TablebaseCache *tablebase_cache_open(const TablebaseCacheOptions *options);
void tablebase_cache_close(TablebaseCache *cache);

/* NULL for NULL. */
const Oracle *tablebase_cache_oracle(const TablebaseCache *cache);
