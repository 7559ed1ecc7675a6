#include "server/rooms/expiry.h"

enum {
    HOUR_SECONDS = 60 * 60,
    DAY_SECONDS = 24 * HOUR_SECONDS,
};

static void ask(Expiry *expiry, bool named);

/* After a failure the next hour will do. */
static void on_removed(StoreRequest *request) {
    Expiry *expiry = request->context;
    size_t removed = request->result == STORE_OK ? request->removed : 0;
    bool named = request->named;
    store_request_clear(request);
    expiry->removed += removed;
    expiry->is_asking = false;
    if (removed == STORE_REMOVAL_BATCH) {
        ask(expiry, named);
    } else if (!named && expiry->keep_named_days > 0) {
        ask(expiry, true);
    }
}

static void ask(Expiry *expiry, bool named) {
    if (expiry->is_stopped || expiry->is_asking) {
        return;
    }
    bool is_longer = named && expiry->keep_named_days > expiry->keep_days;
    int64_t days = is_longer ? expiry->keep_named_days : expiry->keep_days;
    /* The store may hold a room's last change as up to an hour early. */
    int64_t age = days * DAY_SECONDS + HOUR_SECONDS;
    expiry->is_asking = true;
    expiry->request = (StoreRequest){.verb = STORE_REMOVE_OLD,
                                     .named = named,
                                     .before = time(NULL) - age,
                                     .done = on_removed,
                                     .context = expiry};
    store_submit(expiry->store, &expiry->request);
}

void expiry_sweep(Expiry *expiry, Millis now) {
    if (expiry->keep_days > 0 && now >= expiry->due_at) {
        expiry->due_at = now + (Millis)HOUR_SECONDS * SECOND;
        ask(expiry, false);
    }
}
