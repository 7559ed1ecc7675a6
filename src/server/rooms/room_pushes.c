#include "server/rooms/room_pushes.h"

#include "play/room/pushes.h"
#include "server/push/message.h"
#include "server/push/pusher.h"
#include "server/rooms/change.h"

#include <stdio.h>
#include <string.h>

enum {
    RELOAD_TIME = 3 * SECOND /* For a page that is only reloading, or reconnecting, to be back. */
};

static void claim(LiveRoom *live, const Call *call);
static void drop(LiveRoom *live, const Call *call);

static void give_up(const Call *call, Status why) {
    (void)call;
    (void)why;
}

static const RoomHandler CLAIM = {.run = claim, .without_room = give_up, .changes = true};
static const RoomHandler DROP = {.run = drop, .without_room = give_up, .changes = true};

static Call call_for(Server *server, const RoomId *id) {
    Call call = {.server = server};
    memcpy(call.words[0], id->text, sizeof id->text);
    return call;
}

/* PUSH_NONE too while the seat may be about to come back. */
static PushKind find_ripe(LiveRoom *live, Colour seat, Millis now) {
    const RoomPresence *presence = &live->presence;
    PushKind kind = room_push_due(live->room, seat, presence->here, live->pushes.nudged);
    Millis *since = &live->pushes.due_since[seat];
    if (kind != PUSH_NUDGE) {
        live->pushes.nudged &= (ColourSet)~colour_bit(seat);
    }
    if (kind == PUSH_NONE || colour_in(presence->here, seat)) {
        *since = 0;
        return kind;
    }
    *since = *since != 0 ? *since : now;
    bool may_return =
        colour_in(presence->away, seat) || now - live->server->rooms.opened_at < AWAY_TIME;
    return may_return && now - *since < RELOAD_TIME ? PUSH_NONE : kind;
}

static Verdict claim_ripe(LiveRoom *live, const Call *call, Room *draft) {
    (void)call;
    for (Colour seat = 0; seat < COLOUR_COUNT; seat++) {
        PushKind kind = find_ripe(live, seat, clock_now());
        /* Another seat of its key may just have claimed it. */
        bool is_due = kind != PUSH_NONE &&
                      kind == room_push_due(draft, seat, live->presence.here, live->pushes.nudged);
        if (is_due) {
            room_claim_push(draft, seat, kind);
        }
        bool is_wanted = is_due && !colour_in(live->presence.here, seat);
        live->pushes.claimed[seat] = is_wanted ? kind : PUSH_NONE;
    }
    return VERDICT_OK;
}

static void send_to_seat(const LiveRoom *live, Colour seat, PushKind kind) {
    const Room *room = live->room;
    for (size_t i = 0; i < room->subscriptions.count; i++) {
        Push push = {.room = room->id, .to = room->subscriptions.all[i]};
        if (room_pushes_to(room, seat, &push.to) && push_write_message(&push, room, seat, kind)) {
            pusher_send(live->server->pusher, &push);
        }
    }
}

static void send_claimed(LiveRoom *live, const Call *call) {
    (void)call;
    for (Colour seat = 0; seat < COLOUR_COUNT; seat++) {
        if (live->pushes.claimed[seat] != PUSH_NONE) {
            send_to_seat(live, seat, live->pushes.claimed[seat]);
        }
    }
}

static void claim(LiveRoom *live, const Call *call) {
    static const RoomEdit EDIT = {&CLAIM, claim_ripe, send_claimed};
    change_edit(live, call, &EDIT);
}

/* As much of its digest as a call can carry. */
static void name_endpoint(char word[WORD_SIZE], const Subscription *subscription) {
    Digest digest = digest_of(subscription->endpoint);
    snprintf(word, WORD_SIZE, "%.*s", WORD_SIZE - 1, secret_to_hex(&digest).text);
}

static Verdict drop_named(LiveRoom *live, const Call *call, Room *draft) {
    (void)live;
    for (size_t i = draft->subscriptions.count; i-- > 0;) {
        char word[WORD_SIZE];
        name_endpoint(word, &draft->subscriptions.all[i]);
        if (strcmp(word, call->words[1]) == 0) {
            room_unsubscribe(draft, i);
        }
    }
    return VERDICT_OK;
}

static void drop(LiveRoom *live, const Call *call) {
    static const RoomEdit EDIT = {&DROP, drop_named, NULL};
    change_edit(live, call, &EDIT);
}

void room_pushes_nudge(LiveRoom *live, Colour seat) {
    ColourSet others = room_awaited(live->room) & (ColourSet)~room_person(live->room, seat);
    live->pushes.nudged |= live->room->subscriptions.count > 0 ? others : 0;
}

static void leave_to_sweep(LiveRoom *live, const Call *call) {
    (void)live;
    (void)call;
}

void room_pushes_load(Server *server, const RoomId *id) {
    static const RoomHandler LOAD = {.run = leave_to_sweep, .without_room = give_up};
    Call call = call_for(server, id);
    live_rooms_dispatch(&call, &LOAD);
}

static bool has_ripe(LiveRoom *live, Millis now) {
    bool found = false;
    for (Colour seat = 0; seat < COLOUR_COUNT; seat++) {
        found |= find_ripe(live, seat, now) != PUSH_NONE;
    }
    return found;
}

void room_pushes_sweep(Server *server, Millis now) {
    if (server->stopping) {
        return;
    }
    Push gone;
    while (pusher_collect_gone(server->pusher, &gone)) {
        Call call = call_for(server, &gone.room);
        name_endpoint(call.words[1], &gone.to);
        live_rooms_dispatch(&call, &DROP);
    }
    LiveRoom *live = NULL;
    LIST_FOREACH(live, &server->rooms.all, link) {
        /* The dispatch first reads what other servers know, of presence too. */
        if (live->room != NULL && live->room->subscriptions.count > 0 &&
            pusher_key(server->pusher) != NULL && has_ripe(live, now)) {
            Call call = call_for(server, &live->id);
            live_rooms_dispatch(&call, &CLAIM);
        }
    }
}
