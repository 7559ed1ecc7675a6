/* One kind of tablebase as the cache holds it: opened when first needed, and checked slice by
 * slice. Private to this folder. Any thread may call these. */
#pragma once

#include "ai/tablebase/cache/cache.h"
#include "ai/tablebase/path.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>

typedef enum {
    CACHE_ENTRY_CLOSED,
    CACHE_ENTRY_OPEN,
    CACHE_ENTRY_DAMAGED, /* It stays mapped, since another thread may be reading it. */
} CacheEntryState;

typedef struct CacheEntry CacheEntry;
struct CacheEntry {
    TablebaseKind kind;
    Path path;
    const TablebaseCacheOptions *options;
    CacheEntry *next;
    _Atomic CacheEntryState state;
    atomic_bool verified[MAX_SLICES];
    Tablebase file; /* Unless it is closed. */

    pthread_mutex_t verifying;
    pthread_mutex_t lock; /* For opening, and for what follows. */
    struct stat refused;  /* That file is not tried again until it changes. */
    time_t refused_at;    /* 0 if none ever was. */
};

/* Whether it takes so little time that it is made when it is missing. */
static inline bool kind_is_small(const TablebaseKind *kind) {
    return kind->pieces <= 2;
}

/* NULL without memory. */
CacheEntry *cache_entry_create(const TablebaseKind *kind, const TablebaseCacheOptions *options);
void cache_entry_free(CacheEntry *entry);

/* Whether it is open, after trying to. That is prompt, unless a small one has to be made. */
bool cache_entry_open(CacheEntry *entry);

/* Whether an open entry's slice is sound. The first call for it reads it through. */
bool cache_entry_verify(CacheEntry *entry, int slice);
