#include "server/rooms/live_rooms.h"

#include "play/room/stored.h"
#include "server/memory.h"
#include "server/rooms/change.h"
#include "server/rooms/cluster.h"
#include "server/rooms/streams.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LIVE_ROOMS = 20000,
    MAX_WAITERS = 512,
    POLL_TIME = 3 * SECOND, /* In a shared store, since a note can be lost. */
};

struct Waiter {
    Call call;
    const Visit *visit;
    uint64_t awaited_load;
    STAILQ_ENTRY(Waiter) link;
};

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const RoomId *)a)->text, ((const RoomId *)b)->text);
}

static LiveRoom *find(Server *server, const RoomId *id) {
    LiveRoom **found = tfind(id, &server->hall.by_id, compare_ids);
    return found != NULL ? *found : NULL;
}

LiveRoom *hall_find(Server *server, const char *id) {
    RoomId read;
    return room_id_read(id, &read) ? find(server, &read) : NULL;
}

/* NULL if there is no room for it. */
static LiveRoom *add(Server *server, const RoomId *id) {
    Hall *hall = &server->hall;
    LiveRoom *live = hall->count < MAX_LIVE_ROOMS ? malloc(sizeof *live) : NULL;
    if (live == NULL) {
        return NULL;
    }
    *live = (LiveRoom){.id = *id, .server = server, .used_at = clock_now()};
    if (tsearch(live, &hall->by_id, compare_ids) == NULL) {
        free(live);
        return NULL;
    }
    STAILQ_INIT(&live->waiters);
    LIST_INSERT_HEAD(&hall->all, live, link);
    hall->count++;
    hall->peak = hall->count > hall->peak ? hall->count : hall->peak;
    return live;
}

static void let_go(LiveRoom *live) {
    Hall *hall = &live->server->hall;
    tdelete(live, &hall->by_id, compare_ids);
    LIST_REMOVE(live, link);
    hall->count--;
    room_free(live->room);
    free(live);
}

static Waiter take_waiter(LiveRoom *live) {
    Waiter *first = STAILQ_FIRST(&live->waiters);
    STAILQ_REMOVE_HEAD(&live->waiters, link);
    live->waiter_count--;
    Waiter waiter = *first;
    free(first);
    return waiter;
}

static void refuse(const Call *call, const Visit *visit, Status why) {
    if (visit->without_room != NULL) {
        visit->without_room(call, why);
    } else if (why == STATUS_NOT_FOUND) {
        call_refuse(call, why, "there is no such room");
    } else if (why == STATUS_TOO_FAST) {
        call_refuse_busy(call);
    } else {
        call_refuse_unstored(call);
    }
}

static void turn_away(LiveRoom *live, bool missing) {
    while (live->waiter_count > 0) {
        Waiter waiter = take_waiter(live);
        refuse(&waiter.call, waiter.visit, missing ? STATUS_NOT_FOUND : STATUS_NOT_STORED);
    }
    if (missing) {
        audience_dismiss(live);
    }
    live->busy = false;
    if (live->room == NULL) {
        let_go(live);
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
    Room *room = room_from(live, request);
    bool missing = request->result == STORE_MISSING;
    if (room != NULL) {
        live->loaded_at = clock_now();
        live->elsewhere = peers_attendance(request, live->loaded_at);
    }
    store_request_clear(request);
    if (room == NULL) {
        live->doubt = DOUBT_ALL;
        turn_away(live, missing);
        return;
    }
    Room *before = live->room;
    live->room = room;
    bool overtaken = before != NULL && before->rev != room->rev;
    if (overtaken) {
        audience_show(live, before->rev, NULL);
    }
    if (before != room) {
        room_free(before);
    }
    audience_update(live, live->loaded_at);
    /* The server that changed the room goes on with its bots. If it dies, a sweep takes over. */
    hall_proceed(live, !overtaken);
}

void hall_reload(LiveRoom *live) {
    live->loading = (StoreRequest){.verb = STORE_LOAD, .done = on_loaded, .context = live};
    snprintf(live->loading.room, sizeof live->loading.room, "%s", live->id.text);
    live->loading.rev = live->room != NULL && live->doubt != DOUBT_ALL ? live->room->rev : 0;
    live->busy = true;
    live->doubt = DOUBT_NONE;
    live->loads++;
    store_submit(live->server->store, &live->loading);
}

static void wait_in_line(LiveRoom *live, const Call *call, const Visit *visit,
                         uint64_t awaited_load) {
    Waiter *waiter = live->waiter_count < MAX_WAITERS ? malloc(sizeof *waiter) : NULL;
    if (waiter == NULL) {
        refuse(call, visit, STATUS_TOO_FAST);
        return;
    }
    *waiter = (Waiter){.call = *call, .visit = visit, .awaited_load = awaited_load};
    STAILQ_INSERT_TAIL(&live->waiters, waiter, link);
    live->waiter_count++;
}

void hall_visit(const Call *call, const Visit *visit) {
    RoomId id;
    if (!room_id_read(call->words[0], &id)) {
        refuse(call, visit, STATUS_NOT_FOUND);
        return;
    }
    LiveRoom *live = find(call->server, &id);
    live = live != NULL ? live : add(call->server, &id);
    if (live == NULL) {
        refuse(call, visit, STATUS_TOO_FAST);
        return;
    }
    live->used_at = clock_now();
    bool must_load = live->doubt != DOUBT_NONE || (live->room == NULL && !live->busy) ||
                     (store_is_shared(call->server->store) && !visit->hopeful);
    if (must_load || live->room == NULL || (visit->changes && live->busy)) {
        /* A load that is under way may have read the room before the call came. */
        wait_in_line(live, call, visit, live->loads + must_load);
    } else {
        visit->visit(live, call);
    }
    if (must_load && !live->busy) {
        hall_reload(live);
    }
}

void hall_admit(Server *server, Room *room) {
    LiveRoom *live = add(server, &room->id);
    if (live == NULL) {
        room_free(room);
        return;
    }
    live->room = room;
    live->loaded_at = live->used_at;
    audience_note(live, (Caller){.seat = COLOUR_NONE, .host = true});
}

static void settle_doubt(LiveRoom *live) {
    if (live->doubt != DOUBT_NONE && !live->busy && live->watcher_count > 0 &&
        !live->server->stopping) {
        hall_reload(live);
    }
}

void hall_doubt(LiveRoom *live, Doubt doubt) {
    live->doubt = doubt > live->doubt ? doubt : live->doubt;
    settle_doubt(live);
}

void hall_doubt_all(Server *server) {
    LiveRoom *live = NULL;
    LIST_FOREACH(live, &server->hall.all, link) {
        live->sharing.stored = (Attendance){0};
        hall_doubt(live, DOUBT_ALL);
    }
}

void hall_proceed(LiveRoom *live, bool bots_too) {
    live->busy = false;
    while (!live->busy && live->waiter_count > 0) {
        if (STAILQ_FIRST(&live->waiters)->awaited_load > live->loads) {
            hall_reload(live);
        } else {
            Waiter waiter = take_waiter(live);
            waiter.visit->visit(live, &waiter.call);
        }
    }
    settle_doubt(live);
    if (bots_too) {
        change_resume_bots(live);
    }
}

static void give_memory_back(Hall *hall) {
    if (hall->count < hall->peak / 2) {
        hall->peak = hall->count;
        memory_give_back();
    }
}

void hall_sweep(Server *server, Millis now) {
    LiveRoom *next = LIST_FIRST(&server->hall.all);
    while (next != NULL) {
        LiveRoom *live = next;
        next = LIST_NEXT(live, link);
        if (live->room == NULL) {
            continue;
        }
        audience_sweep(live, now);
        change_resume_bots(live);
        if (store_is_shared(server->store) && now - live->loaded_at > POLL_TIME) {
            hall_doubt(live, DOUBT_BEHIND);
        }
        if (!live->busy && live->watcher_count == 0 && now - live->used_at > AWAY_TIME &&
            !peers_hold(live)) {
            let_go(live);
        }
    }
    peers_sweep(server);
    give_memory_back(&server->hall);
}

void hall_clear(Server *server) {
    LiveRoom *next = LIST_FIRST(&server->hall.all);
    while (next != NULL) {
        LiveRoom *live = next;
        next = LIST_NEXT(live, link);
        let_go(live);
    }
}
