#include "server/rooms/room_presence.h"

#include "core/rules/notation.h"
#include "play/room/presence.h"
#include "present/json/view.h"

#include <stdlib.h>

enum {
    TYPING_TIME = 10 * SECOND
};

/* The places that a sign of life from `place` speaks for. */
static uint8_t places_of(const Room *room, Colour place) {
    unsigned places = place == HOST_PLACE ? 1U << HOST_PLACE : room_person(room, place);
    if ((places & room_hosts(room)) != 0) {
        places |= 1U << HOST_PLACE;
    }
    return (uint8_t)places;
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

RoomPresence room_presence_find(const LiveRoom *live, Millis now) {
    const Attendance *local = &live->local;
    const Attendance *elsewhere = &live->elsewhere;
    RoomPresence presence = {.held = room_held(live->room),
                             .big_screen = local->big_screen || elsewhere->big_screen,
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

bool room_presence_equal(const RoomPresence *a, const RoomPresence *b) {
    return a->here == b->here && a->away == b->away && a->held == b->held &&
           a->replaceable == b->replaceable && a->typing == b->typing && a->overdue == b->overdue &&
           a->spectators == b->spectators && a->store_away == b->store_away &&
           a->big_screen == b->big_screen;
}

static const char *word_for(const RoomPresence *presence, Colour place) {
    if ((presence->here >> place & 1) != 0) {
        return presence_word(PRESENCE_HERE);
    }
    return presence_word((presence->away >> place & 1) != 0 ? PRESENCE_AWAY : PRESENCE_GONE);
}

void room_presence_put(JsonWriter *json, const char *key, const LiveRoom *live) {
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
    if (presence->big_screen) {
        writer_put_flag(json, "big_screen", true);
    }
    if (presence->store_away) {
        writer_put_text(json, "store", "away");
    }
    writer_put_count(json, "now", (uint64_t)clock_wall());
    writer_end_object(json);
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

void room_presence_note_typist(LiveRoom *live, const char *detail) {
    char *rest = NULL;
    uint32_t id = (uint32_t)strtoul(detail, &rest, 10);
    *place_for_typist(live, id) = (Typist){id, *rest == '\0' ? clock_now() + TYPING_TIME : 0};
}
