#include "server/rooms/push_recovery.h"

#include "server/push/pusher.h"
#include "server/rooms/room_pushes.h"

enum {
    RECONNECT_TIME = 4 * SECOND, /* Whoever was here is to be so again first. */
    RETRY_TIME = 30 * SECOND,
    ROOMS_PER_SWEEP = 25,
};

static void on_found(StoreRequest *request) {
    PushRecovery *recovery = request->context;
    recovery->phase = request->result == STORE_OK ? RECOVERY_LOADING : RECOVERY_DUE;
    if (request->result != STORE_OK) {
        store_request_clear(request);
    }
}

static void ask(PushRecovery *recovery, Store *store, Millis now) {
    recovery->phase = RECOVERY_ASKING;
    recovery->asked_at = now;
    recovery->request = (StoreRequest){.verb = STORE_FIND_RECENT,
                                       .sought = SUBSCRIPTION_MARK,
                                       .done = on_found,
                                       .context = recovery};
    store_submit(store, &recovery->request);
}

static void load_next(PushRecovery *recovery, Server *server) {
    const StoreRequest *found = &recovery->request;
    for (int i = 0; i < ROOMS_PER_SWEEP && recovery->loaded < found->room_count; i++) {
        RoomId id;
        if (room_id_read(found->rooms[recovery->loaded++].text, &id)) {
            room_pushes_load(server, &id);
        }
    }
    if (recovery->loaded == found->room_count) {
        push_recovery_end(recovery);
    }
}

void push_recovery_sweep(Server *server, Millis now) {
    PushRecovery *recovery = &server->push_recovery;
    if (server->stopping || pusher_is_off(server->pusher) || store_is_failing(server->store)) {
        return;
    }
    bool may_ask = recovery->asked_at == 0 || now - recovery->asked_at >= RETRY_TIME;
    if (recovery->phase == RECOVERY_DUE && may_ask) {
        ask(recovery, server->store, now);
    } else if (recovery->phase == RECOVERY_LOADING &&
               now - server->rooms.opened_at >= RECONNECT_TIME) {
        load_next(recovery, server);
    }
}

void push_recovery_end(PushRecovery *recovery) {
    recovery->phase = RECOVERY_DONE;
    store_request_clear(&recovery->request);
}
