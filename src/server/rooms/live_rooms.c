#include "server/rooms/live_rooms.h"

#include "play/room/stored.h"
#include "server/rooms/cluster.h"
#include "server/rooms/room_index.h"
#include "server/rooms/streams.h"
#include "server/routes/backlog.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_WAITERS = 512,
    POLL_TIME = 3 * SECOND, /* In a shared store, since a note can be lost. */
};

struct Waiter {
    Call call;
    const RoomHandler *handler;
    uint64_t awaited_load;
    STAILQ_ENTRY(Waiter) link;
};

static Waiter take_waiter(LiveRoom *live) {
    Waiter *first = STAILQ_FIRST(&live->waiters);
    STAILQ_REMOVE_HEAD(&live->waiters, link);
    live->waiter_count--;
    Waiter waiter = *first;
    free(first);
    return waiter;
}

static void refuse(const Call *call, const RoomHandler *handler, Status why) {
    if (handler->without_room != NULL) {
        handler->without_room(call, why);
    } else if (why == STATUS_NOT_FOUND) {
        call_refuse(call, why, "there is no such room");
    } else if (why == STATUS_TOO_FAST) {
        call_refuse_busy(call);
    } else {
        call_refuse_unstored(call);
    }
}

static void refuse_waiters(LiveRoom *live, bool missing) {
    while (live->waiter_count > 0) {
        Waiter waiter = take_waiter(live);
        refuse(&waiter.call, waiter.handler, missing ? STATUS_NOT_FOUND : STATUS_NOT_STORED);
    }
    if (missing) {
        streams_close_all(live);
    }
    live->busy = false;
    if (live->room == NULL) {
        room_index_remove(live);
    }
}

/* The room that was loaded, which may be the one in memory. NULL if it cannot be had. */
static Room *room_from(const LiveRoom *live, const StoreRequest *loaded) {
    if (loaded->result != STORE_OK) {
        return NULL;
    }
    if (loaded->state != NULL) {
        return loaded->record == NULL ? NULL
                                      : stored_restore(loaded->state, loaded->record,
                                                       loaded->additions, loaded->addition_count);
    }
    if (live->room == NULL || loaded->addition_count == 0) {
        return live->room;
    }
    return stored_extend(live->room, loaded->additions, loaded->addition_count);
}

static void on_loaded(StoreRequest *request) {
    LiveRoom *live = request->context;
    errno = 0;
    Room *room = room_from(live, request);
    /* If only additions did not fit, the next load reads it all. */
    if (room == NULL && request->result == STORE_OK && errno != ENOMEM &&
        (request->state != NULL || live->room == NULL)) {
        damage_note(&live->server->damage, live->id.text, "its stored text is damaged");
    }
    bool missing = request->result == STORE_MISSING;
    if (room != NULL) {
        room_fill_times(room, clock_wall());
        live->loaded_at = clock_now();
        live->elsewhere = cluster_read_attendance(request, live->loaded_at);
    }
    store_request_clear(request);
    if (room == NULL) {
        live->staleness = STALENESS_TOTAL;
        refuse_waiters(live, missing);
        return;
    }
    Room *before = live->room;
    live->room = room;
    bool overtaken = before != NULL && before->rev != room->rev;
    if (overtaken) {
        streams_send_change(live, before->rev, NULL);
    }
    if (before != room) {
        room_free(before);
    }
    streams_update_presence(live, live->loaded_at);
    /* The server that changed the room goes on with its bots. If it dies, a sweep takes over. */
    live_room_end_change(live, !overtaken);
}

void live_room_reload(LiveRoom *live) {
    live->loading = (StoreRequest){.verb = STORE_LOAD, .done = on_loaded, .context = live};
    snprintf(live->loading.room, sizeof live->loading.room, "%s", live->id.text);
    live->loading.rev =
        live->room != NULL && live->staleness != STALENESS_TOTAL ? live->room->rev : 0;
    live->busy = true;
    live->staleness = STALENESS_NONE;
    live->loads++;
    store_submit(live->server->store, &live->loading);
}

static void wait_in_line(LiveRoom *live, const Call *call, const RoomHandler *handler,
                         uint64_t awaited_load) {
    Waiter *waiter = live->waiter_count < MAX_WAITERS ? malloc(sizeof *waiter) : NULL;
    if (waiter == NULL) {
        refuse(call, handler, STATUS_TOO_FAST);
        return;
    }
    *waiter = (Waiter){.call = *call, .handler = handler, .awaited_load = awaited_load};
    STAILQ_INSERT_TAIL(&live->waiters, waiter, link);
    live->waiter_count++;
}

void live_rooms_dispatch(const Call *call, const RoomHandler *handler) {
    RoomId id;
    if (!room_id_read(call->words[0], &id)) {
        refuse(call, handler, STATUS_NOT_FOUND);
        return;
    }
    LiveRoom *live = room_index_find(call->server, &id);
    live = live != NULL ? live : room_index_add(call->server, &id);
    if (live == NULL) {
        refuse(call, handler, STATUS_TOO_FAST);
        return;
    }
    live->used_at = clock_now();
    live->quota = live->quota != NULL ? live->quota : call->quota;
    bool must_load = live->staleness != STALENESS_NONE || (live->room == NULL && !live->busy) ||
                     (store_is_shared(call->server->store) && !handler->optimistic);
    if (must_load || live->room == NULL || (handler->changes && live->busy)) {
        /* A load that is under way may have read the room before the call came. */
        wait_in_line(live, call, handler, live->loads + must_load);
    } else {
        handler->run(live, call);
    }
    if (must_load && !live->busy) {
        live_room_reload(live);
    }
}

void live_rooms_add(const Call *call, Room *room) {
    LiveRoom *live = room_index_add(call->server, &room->id);
    if (live == NULL) {
        room_free(room);
        return;
    }
    room_fill_times(room, clock_wall());
    live->room = room;
    live->quota = call->quota;
    live->loaded_at = live->used_at;
    streams_mark_seen(live, (Caller){.seat = COLOUR_NONE, .host = true});
}

static void reload_if_stale(LiveRoom *live) {
    if (live->staleness != STALENESS_NONE && !live->busy && live->subscriber_count > 0 &&
        !live->server->stopping) {
        live_room_reload(live);
    }
}

void live_room_mark_stale(LiveRoom *live, Staleness staleness) {
    live->staleness = staleness > live->staleness ? staleness : live->staleness;
    reload_if_stale(live);
}

void live_rooms_open(Server *server, void (*resume_bots)(LiveRoom *live)) {
    server->rooms.opened_at = clock_now();
    server->rooms.resume_bots = resume_bots;
}

/* For a call that has had its load. The room may have left memory while it was in the backlog. */
static void read_room(const Call *call, const void *how) {
    const RoomHandler *handler = how;
    RoomId id;
    LiveRoom *live = room_id_read(call->words[0], &id) ? room_index_find(call->server, &id) : NULL;
    if (live != NULL && live->room != NULL) {
        handler->run(live, call);
    } else {
        live_rooms_dispatch(call, handler);
    }
}

/* Hundreds may have waited for one load, and must not hold the event loop together. */
static void serve_waiter(LiveRoom *live, const Waiter *waiter) {
    if (waiter->handler->changes || waiter->call.request == NULL) {
        waiter->handler->run(live, &waiter->call);
    } else {
        backlog_run(&waiter->call, read_room, waiter->handler);
    }
}

void live_room_end_change(LiveRoom *live, bool bots_too) {
    live->busy = false;
    while (!live->busy && live->waiter_count > 0) {
        if (STAILQ_FIRST(&live->waiters)->awaited_load > live->loads) {
            live_room_reload(live);
        } else {
            Waiter waiter = take_waiter(live);
            serve_waiter(live, &waiter);
        }
    }
    reload_if_stale(live);
    if (bots_too) {
        live->server->rooms.resume_bots(live);
    }
}

void live_rooms_sweep(Server *server, Millis now) {
    LiveRoom *next = LIST_FIRST(&server->rooms.all);
    while (next != NULL) {
        LiveRoom *live = next;
        next = LIST_NEXT(live, link);
        if (live->room == NULL) {
            continue;
        }
        streams_sweep(live, now);
        live->server->rooms.resume_bots(live);
        if (store_is_shared(server->store) && now - live->loaded_at > POLL_TIME) {
            live_room_mark_stale(live, STALENESS_BEHIND);
        }
        if (!live->busy && live->subscriber_count == 0 && now - live->used_at > AWAY_TIME &&
            !cluster_has_attendance(live)) {
            room_index_remove(live);
        }
    }
    cluster_sweep(server);
    room_index_give_memory_back(&server->rooms);
}

void live_rooms_clear(Server *server) {
    LiveRoom *next = LIST_FIRST(&server->rooms.all);
    while (next != NULL) {
        LiveRoom *live = next;
        next = LIST_NEXT(live, link);
        room_index_remove(live);
    }
}
