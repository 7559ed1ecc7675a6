#include "server/rooms/streams.h"

#include "core/rules/notation.h"
#include "play/room/presence.h"
#include "play/room/show.h"
#include "server/rooms/cluster.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    HEARTBEAT_TIME = 15 * SECOND,
    MAX_WATCHERS = 1000,
    HEAD_SIZE = 48,
};

struct Watcher {
    LiveRoom *live;
    Stream *stream;
    Quota *quota;
    Digest token;
    Caller caller; /* Whose token that is, as of the room's last reshaping. */
    LIST_ENTRY(Watcher) link;
};

static void send_json(Stream *stream, const char *head, const Json *data) {
    if (data->failed) {
        stream_drop(stream);
    } else {
        stream_send(stream, head, data->text, data->size);
    }
}

static void send_to_all(LiveRoom *live, const char *head, const Json *data) {
    Watcher *watcher = NULL;
    LIST_FOREACH(watcher, &live->watchers, link) {
        send_json(watcher->stream, head, data);
    }
}

void audience_tell(LiveRoom *live, const char *event, const Json *data) {
    char head[HEAD_SIZE];
    snprintf(head, sizeof head, "event: %s\ndata: ", event);
    send_to_all(live, head, data);
}

/* The places that a sign of life from `place` speaks for. */
static uint8_t places_of(const Room *room, Colour place) {
    unsigned places = place == HOST_PLACE ? 1U << HOST_PLACE : room_person(room, place);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if ((places >> colour & 1) != 0 && room->holders[colour].host) {
            places |= 1U << HOST_PLACE;
        }
    }
    return (uint8_t)places;
}

static Colour place_of(Caller caller) {
    return caller.seat != COLOUR_NONE ? caller.seat : HOST_PLACE;
}

static void count_streams(LiveRoom *live) {
    Attendance *local = &live->local;
    local->streaming = 0;
    local->spectators = 0;
    const Watcher *watcher = NULL;
    LIST_FOREACH(watcher, &live->watchers, link) {
        if (caller_is_known(watcher->caller)) {
            local->streaming |= (uint8_t)(1U << place_of(watcher->caller));
        } else {
            local->spectators++;
        }
    }
}

static RoomPresence find_presence(const LiveRoom *live, Millis now) {
    const Attendance *local = &live->local;
    const Attendance *elsewhere = &live->elsewhere;
    RoomPresence presence = {.held = room_held(live->room),
                             .spectators = local->spectators + elsewhere->spectators};
    for (Colour place = 0; place <= HOST_PLACE; place++) {
        if (((local->streaming | elsewhere->streaming) >> place & 1) != 0) {
            presence.here |= places_of(live->room, place);
        } else if (attendance_saw(local, place, now) || attendance_saw(elsewhere, place, now)) {
            presence.away |= places_of(live->room, place);
        }
    }
    presence.away &= (uint8_t)~presence.here;
    return presence;
}

static void take_attendance(LiveRoom *live, Millis now) {
    count_streams(live);
    peers_share(live, now);
    live->presence = find_presence(live, now);
}

static const char *word_for(const RoomPresence *presence, Colour place) {
    if ((presence->here >> place & 1) != 0) {
        return presence_word(PRESENCE_HERE);
    }
    return presence_word((presence->away >> place & 1) != 0 ? PRESENCE_AWAY : PRESENCE_GONE);
}

static void tell_presence(LiveRoom *live) {
    const RoomPresence *presence = &live->presence;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_begin_object(&json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(presence->held, colour)) {
            json_put_text(&json, colour_word(colour), word_for(presence, colour));
        }
    }
    json_end_object(&json);
    json_put_text(&json, "host", word_for(presence, HOST_PLACE));
    json_put_count(&json, "spectators", presence->spectators);
    json_end_object(&json);
    audience_tell(live, "presence", &json);
    json_release(&json);
}

void audience_update(LiveRoom *live, Millis now) {
    RoomPresence was = live->presence;
    take_attendance(live, now);
    RoomPresence is = live->presence;
    if (live->watcher_count > 0 && (is.here != was.here || is.away != was.away ||
                                    is.held != was.held || is.spectators != was.spectators)) {
        tell_presence(live);
    }
}

void audience_note(LiveRoom *live, Caller caller) {
    live->used_at = clock_now();
    if (caller_is_known(caller)) {
        live->local.seen_at[place_of(caller)] = live->used_at;
    }
    audience_update(live, live->used_at);
}

Caller audience_greet(LiveRoom *live, const Call *call) {
    Digest token = call_token(call);
    Caller caller = room_identify(live->room, &token);
    /* Someone with a stream open is noted when it closes. */
    if (!caller_is_known(caller) || (live->presence.here >> place_of(caller) & 1) == 0) {
        audience_note(live, caller);
    }
    return caller;
}

static void write_change_head(char head[HEAD_SIZE], const Room *room) {
    snprintf(head, HEAD_SIZE, "id: %" PRIu64 "\ndata: ", room->rev);
}

void audience_show(LiveRoom *live, uint64_t since, const Call *call) {
    if (call != NULL || live->watcher_count > 0) {
        Json json = {0};
        room_show(&json, live->room, &since);
        char head[HEAD_SIZE];
        write_change_head(head, live->room);
        send_to_all(live, head, &json);
        if (call != NULL) {
            call_answer(call, CODE_OK, &json);
        }
        json_release(&json);
    }
    if (live->room->reshaped) {
        Watcher *watcher = NULL;
        LIST_FOREACH(watcher, &live->watchers, link) {
            watcher->caller = room_identify(live->room, &watcher->token);
        }
        audience_update(live, clock_now());
    }
}

static void on_closed(void *context) {
    Watcher *watcher = context;
    LiveRoom *live = watcher->live;
    LIST_REMOVE(watcher, link);
    live->watcher_count--;
    quota_release(watcher->quota, HOLD_STREAM);
    if (!live->server->stopping) {
        audience_note(live, watcher->caller);
    }
    free(watcher);
}

static void catch_up(const Watcher *watcher, uint64_t since) {
    const Room *room = watcher->live->room;
    if (since != room->rev) {
        Json json = {0};
        room_show(&json, room, &since);
        char head[HEAD_SIZE];
        write_change_head(head, room);
        send_json(watcher->stream, head, &json);
        json_release(&json);
    }
}

void audience_join(LiveRoom *live, const Call *call, uint64_t since) {
    Digest token = call_token(call);
    Caller caller = room_identify(live->room, &token);
    /* Spectators cannot crowd the players out. */
    size_t most = caller_is_known(caller) ? MAX_WATCHERS : MAX_WATCHERS / 2;
    bool has_room = live->watcher_count < most && http_has_room_for_stream(call->server->http);
    Watcher *watcher = has_room ? malloc(sizeof *watcher) : NULL;
    if (watcher == NULL || !quota_hold(call->quota, HOLD_STREAM)) {
        free(watcher);
        call_refuse(call, STATUS_TOO_FAST, "too many streams are open");
        return;
    }
    *watcher = (Watcher){.live = live, .quota = call->quota, .token = token, .caller = caller};
    watcher->stream = stream_open(call->server->http, call->request, on_closed, watcher);
    if (watcher->stream == NULL) {
        quota_release(call->quota, HOLD_STREAM);
        free(watcher);
        return;
    }
    Millis now = clock_now();
    if (live->watcher_count++ == 0) {
        live->heartbeat_at = now + HEARTBEAT_TIME;
    }
    LIST_INSERT_HEAD(&live->watchers, watcher, link);
    catch_up(watcher, since);
    take_attendance(live, now);
    tell_presence(live);
}

void audience_dismiss(LiveRoom *live) {
    Watcher *watcher = NULL;
    LIST_FOREACH(watcher, &live->watchers, link) {
        stream_drop(watcher->stream);
    }
}

void audience_sweep(LiveRoom *live, Millis now) {
    audience_update(live, now);
    if (now >= live->heartbeat_at) {
        live->heartbeat_at = now + HEARTBEAT_TIME;
        audience_tell(live, "heartbeat", &(Json){.text = "{}", .size = sizeof "{}" - 1});
    }
}
