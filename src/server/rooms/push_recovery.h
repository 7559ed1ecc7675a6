/* The pushes that were due, and not yet claimed, when a server stopped. Nobody may ever open their
 * rooms, so a server that starts loads the recent rooms with subscriptions, a few at a time. They
 * push and are unloaded like any other. */
#pragma once

#include "base/clock.h"
#include "storage/database/store.h"

typedef enum {
    RECOVERY_DUE,
    RECOVERY_ASKING,
    RECOVERY_LOADING,
    RECOVERY_DONE,
} RecoveryPhase;

/* All zeros at the start. */
typedef struct {
    RecoveryPhase phase;
    Millis asked_at;
    StoreRequest request;
    size_t loaded; /* Of the request's `rooms`. */
} PushRecovery;

struct Server;

/* To be called about once a second. */
void push_recovery_sweep(struct Server *server, Millis now);

void push_recovery_end(PushRecovery *recovery);
