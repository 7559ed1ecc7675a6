#include "server/rooms/expiry.h"

#include "base/warn.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    TICK_SECONDS = 60,
    HOUR_SECONDS = 60 * 60,
    DAY_SECONDS = 24 * HOUR_SECONDS,
};

static void ask(Expiry *expiry, bool named);

static unsigned days_kept(const Expiry *expiry, bool named) {
    bool is_longer = named && expiry->keep_named_days > expiry->keep_days;
    return is_longer ? expiry->keep_named_days : expiry->keep_days;
}

static void report(Expiry *expiry, bool named) {
    if (expiry->unreported > 0) {
        char what[sizeof "named rooms removed after 4294967295 days without a change"];
        char count[sizeof "18446744073709551615"];
        unsigned days = days_kept(expiry, named);
        snprintf(what, sizeof what, "%srooms removed after %u %s without a change",
                 named ? "named " : "", days, days == 1 ? "day" : "days");
        snprintf(count, sizeof count, "%" PRIu64, expiry->unreported);
        warn_host(what, count);
        expiry->unreported = 0;
    }
}

/* After a failure the next hour will do. */
static void on_removed(StoreRequest *request) {
    Expiry *expiry = request->context;
    size_t removed = request->result == STORE_OK ? request->removed : 0;
    bool named = request->named;
    store_request_clear(request);
    expiry->removed += removed;
    expiry->unreported += removed;
    expiry->is_asking = false;
    if (removed == STORE_REMOVAL_BATCH && !expiry->is_stopped) {
        ask(expiry, named);
        return;
    }
    report(expiry, named);
    if (!named && expiry->keep_named_days > 0) {
        ask(expiry, true);
    }
}

static void ask(Expiry *expiry, bool named) {
    if (expiry->is_stopped || expiry->is_asking) {
        return;
    }
    /* The store may hold a room's last change as up to an hour and a tick early. */
    int64_t age = (int64_t)days_kept(expiry, named) * DAY_SECONDS + HOUR_SECONDS + TICK_SECONDS;
    expiry->is_asking = true;
    expiry->request = (StoreRequest){.verb = STORE_REMOVE_OLD,
                                     .named = named,
                                     .seconds = age,
                                     .done = on_removed,
                                     .context = expiry};
    store_submit(expiry->store, &expiry->request);
}

static void on_ticked(StoreRequest *request) {
    request->done = NULL;
}

/* A tick that comes late counts for no more, since the machine may have slept. */
static void tick_if_due(Expiry *expiry, Millis now) {
    if (now < expiry->tick_due_at || expiry->tick.done != NULL || expiry->is_stopped) {
        return;
    }
    if (expiry->tick_due_at != 0) {
        expiry->tick =
            (StoreRequest){.verb = STORE_TICK, .seconds = TICK_SECONDS, .done = on_ticked};
        store_submit(expiry->store, &expiry->tick);
    }
    /* Half a sweep early, so that it is the sixtieth that finds it due. */
    expiry->tick_due_at = now + (Millis)TICK_SECONDS * SECOND - SECOND / 2;
}

void expiry_sweep(Expiry *expiry, Millis now) {
    tick_if_due(expiry, now);
    if (expiry->keep_days > 0 && now >= expiry->due_at) {
        expiry->due_at = now + (Millis)HOUR_SECONDS * SECOND;
        ask(expiry, false);
    }
}
