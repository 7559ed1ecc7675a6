/* Removing the rooms that have not changed for a long time. Only time in which a server ran counts.
 */
#pragma once

#include "base/clock.h"
#include "storage/database/store.h"

typedef struct {
    Store *store;
    unsigned keep_days;       /* 0 keeps them for good. */
    unsigned keep_named_days; /* The same for rooms with a name, but never the shorter. */
    bool is_stopped;          /* Nothing new is begun. */
    uint64_t removed;
    uint64_t unreported; /* Of those. */
    bool is_asking;
    Millis due_at;
    StoreRequest request;
    Millis tick_due_at;
    StoreRequest tick; /* Its `done` is set while it is under way. */
} Expiry;

/* Moves the store's clock on, and removes them at the first call and then once an hour. To be
 * called about once a second. */
void expiry_sweep(Expiry *expiry, Millis now);
