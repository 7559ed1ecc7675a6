#include "server/rooms/streams.h"

#include "core/rules/notation.h"
#include "play/room/presence.h"
#include "play/room/view.h"
#include "present/json/view.h"
#include "server/rooms/cluster.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    HEARTBEAT_TIME = 15 * SECOND,
    MAX_SUBSCRIBERS = 1000,
    HEAD_SIZE = 48,
};

struct Subscriber {
    LiveRoom *live;
    Stream *stream;
    Quota *quota;
    Digest token;
    Caller caller; /* Whose token that is, as of the room's last reshaping. */
    LIST_ENTRY(Subscriber) link;
};

static void send_json(Stream *stream, const char *head, const JsonWriter *data) {
    if (data->failed) {
        stream_drop(stream);
    } else {
        stream_send(stream, head, data->text, data->size);
    }
}

static void send_to_all(LiveRoom *live, const char *head, const JsonWriter *data) {
    Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        send_json(subscriber->stream, head, data);
    }
}

void streams_send_event(LiveRoom *live, const char *event, const JsonWriter *data) {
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
    const Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        if (caller_is_known(subscriber->caller)) {
            local->streaming |= (uint8_t)(1U << place_of(subscriber->caller));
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

static void on_shared(StoreRequest *request) {
    LiveRoom *live = request->context;
    if (cluster_end_sharing(live)) {
        streams_update_presence(live, clock_now());
    }
}

static void refresh_presence(LiveRoom *live, Millis now) {
    count_streams(live);
    cluster_share_attendance(live, now, on_shared);
    live->presence = find_presence(live, now);
}

static const char *word_for(const RoomPresence *presence, Colour place) {
    if ((presence->here >> place & 1) != 0) {
        return presence_word(PRESENCE_HERE);
    }
    return presence_word((presence->away >> place & 1) != 0 ? PRESENCE_AWAY : PRESENCE_GONE);
}

static void send_presence(LiveRoom *live) {
    const RoomPresence *presence = &live->presence;
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_begin_object(&json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(presence->held, colour)) {
            writer_put_text(&json, colour_word(colour), word_for(presence, colour));
        }
    }
    writer_end_object(&json);
    /* Someone who is only away may be reloading the page, or changing network. */
    view_put_colours(&json, "replaceable",
                     presence->held & (ColourSet) ~(presence->here | presence->away));
    writer_put_text(&json, "host", word_for(presence, HOST_PLACE));
    writer_put_count(&json, "spectators", presence->spectators);
    writer_end_object(&json);
    streams_send_event(live, "presence", &json);
    writer_release(&json);
}

void streams_update_presence(LiveRoom *live, Millis now) {
    RoomPresence was = live->presence;
    refresh_presence(live, now);
    RoomPresence is = live->presence;
    if (live->subscriber_count > 0 && (is.here != was.here || is.away != was.away ||
                                       is.held != was.held || is.spectators != was.spectators)) {
        send_presence(live);
    }
}

void streams_mark_seen(LiveRoom *live, Caller caller) {
    live->used_at = clock_now();
    if (caller_is_known(caller)) {
        live->local.seen_at[place_of(caller)] = live->used_at;
    }
    streams_update_presence(live, live->used_at);
}

Caller streams_identify_caller(LiveRoom *live, const Call *call) {
    Digest token = call_token(call);
    Caller caller = room_identify(live->room, &token);
    /* Someone with a stream open is noted when it closes. */
    if (!caller_is_known(caller) || (live->presence.here >> place_of(caller) & 1) == 0) {
        streams_mark_seen(live, caller);
    }
    return caller;
}

static void write_change_head(char head[HEAD_SIZE], const Room *room) {
    snprintf(head, HEAD_SIZE, "id: %" PRIu64 "\ndata: ", room->rev);
}

void streams_send_change(LiveRoom *live, uint64_t since, const Call *call) {
    if (call != NULL || live->subscriber_count > 0) {
        JsonWriter json = {0};
        room_put_view(&json, live->room, &since);
        char head[HEAD_SIZE];
        write_change_head(head, live->room);
        send_to_all(live, head, &json);
        if (call != NULL) {
            call_answer(call, CODE_OK, &json);
        }
        writer_release(&json);
    }
    if (live->room->reshaped) {
        Subscriber *subscriber = NULL;
        LIST_FOREACH(subscriber, &live->subscribers, link) {
            subscriber->caller = room_identify(live->room, &subscriber->token);
        }
        streams_update_presence(live, clock_now());
    }
}

static void on_closed(void *context) {
    Subscriber *subscriber = context;
    LiveRoom *live = subscriber->live;
    LIST_REMOVE(subscriber, link);
    live->subscriber_count--;
    quota_release(subscriber->quota, HOLD_STREAM);
    if (!live->server->stopping) {
        streams_mark_seen(live, subscriber->caller);
    }
    free(subscriber);
}

static void catch_up(const Subscriber *subscriber, uint64_t since) {
    const Room *room = subscriber->live->room;
    if (since != room->rev) {
        JsonWriter json = {0};
        room_put_view(&json, room, &since);
        char head[HEAD_SIZE];
        write_change_head(head, room);
        send_json(subscriber->stream, head, &json);
        writer_release(&json);
    }
}

void streams_subscribe(LiveRoom *live, const Call *call, uint64_t since) {
    Digest token = call_token(call);
    Caller caller = room_identify(live->room, &token);
    /* Spectators cannot crowd the players out. */
    size_t most = caller_is_known(caller) ? MAX_SUBSCRIBERS : MAX_SUBSCRIBERS / 2;
    bool has_room = live->subscriber_count < most && http_has_room_for_stream(call->server->http);
    Subscriber *subscriber = has_room ? malloc(sizeof *subscriber) : NULL;
    if (subscriber == NULL || !quota_hold(call->quota, HOLD_STREAM)) {
        free(subscriber);
        call_refuse(call, STATUS_TOO_FAST, "too many streams are open");
        return;
    }
    *subscriber =
        (Subscriber){.live = live, .quota = call->quota, .token = token, .caller = caller};
    subscriber->stream = stream_open(call->server->http, call->request, on_closed, subscriber);
    if (subscriber->stream == NULL) {
        quota_release(call->quota, HOLD_STREAM);
        free(subscriber);
        return;
    }
    Millis now = clock_now();
    if (live->subscriber_count++ == 0) {
        live->heartbeat_at = now + HEARTBEAT_TIME;
    }
    LIST_INSERT_HEAD(&live->subscribers, subscriber, link);
    catch_up(subscriber, since);
    refresh_presence(live, now);
    send_presence(live);
}

void streams_close_all(LiveRoom *live) {
    Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        stream_drop(subscriber->stream);
    }
}

void streams_sweep(LiveRoom *live, Millis now) {
    streams_update_presence(live, now);
    if (now >= live->heartbeat_at) {
        live->heartbeat_at = now + HEARTBEAT_TIME;
        streams_send_event(live, "heartbeat", &(JsonWriter){.text = "{}", .size = sizeof "{}" - 1});
    }
}
