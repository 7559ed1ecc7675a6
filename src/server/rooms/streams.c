#include "server/rooms/streams.h"

#include "base/patch.h"
#include "play/room/view.h"
#include "server/rooms/cluster.h"
#include "server/rooms/old_pages.h"
#include "server/rooms/room_presence.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEARTBEAT_TIME = 15 * SECOND,
    MAX_SUBSCRIBERS = 1000,
    CROWD = 16, /* With more streams than this, presence is sent once a second. */
    HEAD_SIZE = 48,
    MAX_PATCH_BYTES = 4096,
};

struct Subscriber {
    LiveRoom *live;
    Stream *stream;
    Quota *quota;
    RoomCredential credential;
    Caller caller; /* Whose token that is, as of the room's last reshaping. */
    bool big_screen;
    bool old_page;
    bool is_lean;
    bool has_last_change; /* So the next can be a patch. */
    LIST_ENTRY(Subscriber) link;
};

static void send_json(const Subscriber *subscriber, const char *head, const JsonWriter *data) {
    /* An old page comes back, and is refused. */
    if (data->failed || (subscriber->old_page && !old_page_can_show(subscriber->live->room))) {
        stream_drop(subscriber->stream);
    } else {
        stream_send(subscriber->stream, head, data->text, data->size);
    }
}

void streams_send_event(LiveRoom *live, const char *event, const JsonWriter *data) {
    char head[HEAD_SIZE];
    snprintf(head, sizeof head, "event: %s\ndata: ", event);
    Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        send_json(subscriber, head, data);
    }
}

/* Anyone else is a spectator. */
static bool has_place(Caller caller) {
    return caller.seat != COLOUR_NONE || caller.host;
}

static Colour place_of(Caller caller) {
    return caller.seat != COLOUR_NONE ? caller.seat : HOST_PLACE;
}

static void count_streams(LiveRoom *live) {
    Attendance *local = &live->local;
    local->streaming = 0;
    local->spectators = 0;
    local->big_screen = false;
    const Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        local->big_screen |= subscriber->big_screen;
        if (has_place(subscriber->caller)) {
            local->streaming |= (uint8_t)(1U << place_of(subscriber->caller));
        } else if (!subscriber->big_screen) {
            local->spectators++;
        }
    }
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
    live->presence = room_presence_find(live, now);
}

/* To everyone if `only` is NULL. */
static void send_presence(LiveRoom *live, const Subscriber *only) {
    JsonWriter json = {0};
    room_presence_put(&json, NULL, live);
    if (only != NULL) {
        send_json(only, "event: presence\ndata: ", &json);
    } else {
        streams_send_event(live, "presence", &json);
        live->presence_waits = false;
    }
    writer_release(&json);
}

/* If everyone in a crowd were told of each arrival, that would cost the square of their number. */
static bool is_crowded(const LiveRoom *live) {
    return live->subscriber_count > CROWD;
}

void streams_update_presence(LiveRoom *live, Millis now) {
    RoomPresence was = live->presence;
    refresh_presence(live, now);
    live->presence_waits |=
        live->subscriber_count > 0 && !room_presence_equal(&was, &live->presence);
    if (live->presence_waits && !is_crowded(live)) {
        send_presence(live, NULL);
    }
}

void streams_note_typing(LiveRoom *live, const char *detail) {
    room_presence_note_typist(live, detail);
    if (live->room != NULL) {
        streams_update_presence(live, clock_now());
    }
}

void streams_mark_seen(LiveRoom *live, Caller caller) {
    live->used_at = clock_now();
    if (has_place(caller)) {
        live->local.seen_at[place_of(caller)] = live->used_at;
    }
    streams_update_presence(live, live->used_at);
}

Caller streams_identify_caller(LiveRoom *live, const Call *call) {
    RoomCredential credential = room_credential(&live->id, call_bearer(call));
    Caller caller = room_identify(live->room, &credential);
    /* Someone with a stream open is noted when it closes. */
    if (!has_place(caller) || (live->presence.here >> place_of(caller) & 1) == 0) {
        streams_mark_seen(live, caller);
    }
    return caller;
}

static void write_change_head(char head[HEAD_SIZE], const Room *room) {
    snprintf(head, HEAD_SIZE, "id: %" PRIu64 "\ndata: ", room->rev);
}

static JsonWriter view_since(const Room *room, uint64_t since) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    room_put_view(&json, room, &since);
    writer_end_object(&json);
    return json;
}

/* Has no text if the change is better sent whole. */
static JsonWriter patch_for(const LiveRoom *live, const JsonWriter *view, char *text) {
    bool follows = live->last_change != NULL && !view->failed;
    size_t size = follows ? patch_write(text, MAX_PATCH_BYTES, live->last_change, view->text) : 0;
    return (JsonWriter){.text = size > 0 ? text : NULL, .size = size};
}

static void send_view(LiveRoom *live, const JsonWriter *view) {
    char head[HEAD_SIZE];
    write_change_head(head, live->room);
    char patch_head[2 * HEAD_SIZE] = "event: patch\n";
    memcpy(patch_head + strlen(patch_head), head, sizeof head);
    char patch_text[MAX_PATCH_BYTES];
    JsonWriter patch = patch_for(live, view, patch_text);
    bool has_lean = false;
    Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        bool takes_patch = subscriber->has_last_change && patch.text != NULL;
        send_json(subscriber, takes_patch ? patch_head : head, takes_patch ? &patch : view);
        subscriber->has_last_change = subscriber->is_lean;
        has_lean |= subscriber->is_lean;
    }
    free(live->last_change);
    live->last_change = has_lean && !view->failed ? strdup(view->text) : NULL;
}

static void answer_briefly(const Call *call, const Room *room) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    room_put_brief_view(&json, room);
    writer_end_object(&json);
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}

void streams_send_change(LiveRoom *live, uint64_t since, const Call *call) {
    bool wants_view = call != NULL && !request_is_lean(call->request);
    JsonWriter view = {0};
    if (wants_view || live->subscriber_count > 0) {
        view = view_since(live->room, since);
        send_view(live, &view);
    }
    if (wants_view) {
        call_answer(call, CODE_OK, &view);
    } else if (call != NULL) {
        answer_briefly(call, live->room);
    }
    writer_release(&view);
    /* An idle player who acts is no longer to be replaced. */
    if (live->room->reshaped || live->presence.replaceable != 0) {
        Subscriber *subscriber = NULL;
        LIST_FOREACH(subscriber, &live->subscribers, link) {
            subscriber->caller = room_identify(live->room, &subscriber->credential);
        }
        streams_update_presence(live, clock_now());
    }
}

static void on_closed(void *context) {
    Subscriber *subscriber = context;
    LiveRoom *live = subscriber->live;
    LIST_REMOVE(subscriber, link);
    if (--live->subscriber_count == 0) {
        free(live->last_change);
        live->last_change = NULL;
    }
    quota_release(subscriber->quota, HOLD_STREAM);
    if (!live->server->stopping) {
        streams_mark_seen(live, subscriber->caller);
    }
    free(subscriber);
}

static void catch_up(const Subscriber *subscriber, uint64_t since) {
    const Room *room = subscriber->live->room;
    if (since != room->rev) {
        JsonWriter json = view_since(room, since);
        char head[HEAD_SIZE];
        write_change_head(head, room);
        send_json(subscriber, head, &json);
        writer_release(&json);
    }
}

void streams_subscribe(LiveRoom *live, const Call *call, uint64_t since, bool big_screen) {
    RoomCredential credential = room_credential(&live->id, call_bearer(call));
    Caller caller = room_identify(live->room, &credential);
    /* Spectators cannot crowd the players out. */
    size_t most = has_place(caller) ? MAX_SUBSCRIBERS : MAX_SUBSCRIBERS / 2;
    bool has_room = live->subscriber_count < most && http_has_room_for_stream(call->server->http);
    Subscriber *subscriber = has_room ? malloc(sizeof *subscriber) : NULL;
    if (subscriber == NULL || !quota_hold(call->quota, HOLD_STREAM)) {
        free(subscriber);
        call_refuse(call, STATUS_TOO_FAST, "too many streams are open");
        return;
    }
    *subscriber = (Subscriber){.live = live,
                               .quota = call->quota,
                               .credential = credential,
                               .caller = caller,
                               .big_screen = big_screen,
                               .old_page = old_page_sent(call),
                               .is_lean = request_is_lean(call->request)};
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
    live->presence_waits = true;
    send_presence(live, is_crowded(live) ? subscriber : NULL);
}

void streams_close_all(LiveRoom *live) {
    Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        stream_drop(subscriber->stream);
    }
}

void streams_sweep(LiveRoom *live, Millis now) {
    streams_update_presence(live, now);
    if (live->presence_waits) {
        send_presence(live, NULL);
    }
    if (now >= live->heartbeat_at) {
        live->heartbeat_at = now + HEARTBEAT_TIME;
        streams_send_event(live, "heartbeat", &(JsonWriter){.text = "{}", .size = sizeof "{}" - 1});
    }
}
