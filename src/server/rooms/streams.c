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
    TYPING_TIME = 10 * SECOND,
    MAX_SUBSCRIBERS = 1000,
    HEAD_SIZE = 48,
};

struct Subscriber {
    LiveRoom *live;
    Stream *stream;
    Quota *quota;
    RoomCredential credential;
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
    if ((places & room_hosts(room)) != 0) {
        places |= 1U << HOST_PLACE;
    }
    return (uint8_t)places;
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
    const Subscriber *subscriber = NULL;
    LIST_FOREACH(subscriber, &live->subscribers, link) {
        if (has_place(subscriber->caller)) {
            local->streaming |= (uint8_t)(1U << place_of(subscriber->caller));
        } else {
            local->spectators++;
        }
    }
}

/* Someone who is only away may be reloading the page, or changing network. So may everyone, just
 * after the server has started. In a game over days, nobody is missed. */
static ColourSet find_replaceable(const LiveRoom *live, const RoomPresence *presence, Millis now) {
    if (live->room->setup.days || now - live->server->rooms.opened_at < AWAY_TIME) {
        return 0;
    }
    ColourSet gone = presence->held & (ColourSet) ~(presence->here | presence->away);
    return gone | room_idle(live->room, clock_wall());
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
    presence.replaceable = find_replaceable(live, &presence, now);
    presence.overdue = room_start_is_overdue(live->room, clock_wall());
    for (int i = 0; i < MAX_TYPISTS; i++) {
        presence.typing |= now < live->typists[i].until;
    }
    presence.store_away = store_is_failing(live->server->store);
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

void streams_put_presence(JsonWriter *json, const char *key, const LiveRoom *live) {
    const RoomPresence *presence = &live->presence;
    writer_begin_object(json, key);
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(presence->held, colour)) {
            writer_put_text(json, colour_word(colour), word_for(presence, colour));
        }
    }
    writer_end_object(json);
    view_put_colours(json, "replaceable", presence->replaceable);
    writer_put_text(json, "host", word_for(presence, HOST_PLACE));
    writer_put_count(json, "spectators", presence->spectators);
    writer_put_flag(json, "typing", presence->typing);
    if (presence->overdue) {
        writer_put_flag(json, "overdue", true);
    }
    if (presence->store_away) {
        writer_put_text(json, "store", "away");
    }
    writer_put_count(json, "now", (uint64_t)clock_wall());
    writer_end_object(json);
}

static void send_presence(LiveRoom *live) {
    JsonWriter json = {0};
    streams_put_presence(&json, NULL, live);
    streams_send_event(live, "presence", &json);
    writer_release(&json);
}

static bool is_same(const RoomPresence *a, const RoomPresence *b) {
    return a->here == b->here && a->away == b->away && a->held == b->held &&
           a->replaceable == b->replaceable && a->typing == b->typing && a->overdue == b->overdue &&
           a->spectators == b->spectators && a->store_away == b->store_away;
}

void streams_update_presence(LiveRoom *live, Millis now) {
    RoomPresence was = live->presence;
    refresh_presence(live, now);
    if (live->subscriber_count > 0 && !is_same(&was, &live->presence)) {
        send_presence(live);
    }
}

/* Their own, or else the one that ends first. */
static Typist *place_for_typist(LiveRoom *live, uint32_t id) {
    Typist *place = live->typists;
    for (int i = 0; i < MAX_TYPISTS; i++) {
        if (live->typists[i].id == id) {
            return &live->typists[i];
        }
        place = live->typists[i].until < place->until ? &live->typists[i] : place;
    }
    return place;
}

void streams_note_typing(LiveRoom *live, const char *detail) {
    char *rest = NULL;
    uint32_t id = (uint32_t)strtoul(detail, &rest, 10);
    *place_for_typist(live, id) = (Typist){id, *rest == '\0' ? clock_now() + TYPING_TIME : 0};
    if (live->room != NULL) {
        streams_update_presence(live, clock_now());
    }
}

void streams_send_spectator_reaction(LiveRoom *live, const char *detail) {
    char *word = NULL;
    unsigned long id = strtoul(detail, &word, 10);
    if (live->room == NULL || id == NOBODY || id > live->room->people.count || *word != ' ') {
        return;
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_count(&json, "person", id);
    writer_put_text(&json, "name", people_at(&live->room->people, (PersonId)id)->name);
    writer_put_text(&json, "reaction", word + 1);
    writer_end_object(&json);
    streams_send_event(live, "spectator_reaction", &json);
    writer_release(&json);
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

void streams_send_change(LiveRoom *live, uint64_t since, const Call *call) {
    if (call != NULL || live->subscriber_count > 0) {
        JsonWriter json = view_since(live->room, since);
        char head[HEAD_SIZE];
        write_change_head(head, live->room);
        send_to_all(live, head, &json);
        if (call != NULL) {
            call_answer(call, CODE_OK, &json);
        }
        writer_release(&json);
    }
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
        JsonWriter json = view_since(room, since);
        char head[HEAD_SIZE];
        write_change_head(head, room);
        send_json(subscriber->stream, head, &json);
        writer_release(&json);
    }
}

void streams_subscribe(LiveRoom *live, const Call *call, uint64_t since) {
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
    *subscriber = (Subscriber){
        .live = live, .quota = call->quota, .credential = credential, .caller = caller};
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
