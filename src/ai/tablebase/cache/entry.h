/* One kind of table as the shelf holds it: opened when first needed, and checked slice by slice.
 * Private to this folder. Any thread may call these. */
#pragma once

#include "ai/tablebase/cache/cache.h"
#include "ai/tablebase/path.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>

typedef enum {
    VOLUME_CLOSED,
    VOLUME_OPEN,
    VOLUME_DAMAGED, /* It stays mapped, since another thread may be reading it. */
} VolumeState;

typedef struct Volume Volume;
struct Volume {
    TableKind kind;
    Path path;
    const ShelfOptions *options;
    Volume *next;
    _Atomic VolumeState state;
    atomic_bool verified[MAX_SLICES];
    TableFile file; /* Unless it is closed. */

    pthread_mutex_t verifying;
    pthread_mutex_t lock; /* For opening, and for what follows. */
    struct stat refused;  /* That file is not tried again until it changes. */
    time_t refused_at;    /* 0 if none ever was. */
};

/* Whether it takes so little time that it is made when it is missing. */
static inline bool kind_is_small(const TableKind *kind) {
    return kind->pieces <= 2;
}

/* NULL without memory. */
Volume *volume_create(const TableKind *kind, const ShelfOptions *options);
void volume_free(Volume *volume);

/* Whether it is open, after trying to. That is prompt, unless a small one has to be made. */
bool volume_open(Volume *volume);

/* Whether an open volume's slice is sound. The first call for it reads it through. */
bool volume_verify(Volume *volume, int slice);
