/* The rooms in use. One is loaded when it is asked for, and unloaded when all have left. */
#pragma once

#include "play/room/room.h"
#include "server/routes/call.h"

enum {
    AWAY_TIME = 20 * SECOND,
    HOST_PLACE = COLOUR_COUNT, /* After the seats, in `seen_at`. */
    MAX_TYPISTS = 4,
};

typedef void RoomRoute(LiveRoom *live, const Call *call);

/* What a call does in its room. */
typedef struct {
    RoomRoute *run;
    /* Answers in place of the usual refusal when the room cannot be had. It may be NULL. */
    void (*without_room)(const Call *call, Status why);
    bool changes; /* Then it waits until no other change is under way. */
    /* It does not wait to learn whether another server has changed the room. It must find that out
     * from the store, or else be dispatched again to a handler that waits. */
    bool optimistic;
} RoomHandler;

typedef struct Waiter Waiter;
typedef struct Subscriber Subscriber;

/* A bit for each seat, and one at HOST_PLACE. Whoever is in neither set has gone. */
typedef struct {
    uint8_t here;
    uint8_t away;
    ColourSet held;
    ColourSet replaceable; /* Those for whom a stand-in is offered. */
    bool typing;           /* Someone without a seat is typing a name. */
    bool overdue;          /* Whoever is ready may start. */
    bool store_away;
    bool big_screen; /* One shows the room, so a phone may be a controller. */
    unsigned spectators;
} RoomPresence;

/* Who is in a room at one server, or at several together. */
typedef struct {
    uint8_t streaming; /* A bit for each place. */
    unsigned spectators;
    bool big_screen;
    Millis seen_at[HOST_PLACE + 1]; /* 0 for never. */
} Attendance;

static inline bool attendance_saw(const Attendance *attendance, Colour place, Millis now) {
    return attendance->seen_at[place] != 0 && now - attendance->seen_at[place] < AWAY_TIME;
}

/* This server's attendance in a shared store. */
typedef struct {
    Attendance stored;
    bool has_row;
    bool under_way;
    StoreRequest request;
} SharedAttendance;

/* Someone who is typing a name. They may have no key yet, so they choose their own id. */
typedef struct {
    uint32_t id;
    Millis until;
} Typist;

/* How the room in memory may differ from the stored one. */
typedef enum {
    STALENESS_NONE,
    STALENESS_BEHIND,
    STALENESS_TOTAL, /* The database may even have lost its last changes, and had others since. */
} Staleness;

/* The pushes that this server is about to claim, or is claiming. */
typedef struct {
    ColourSet nudged;
    Millis due_since[COLOUR_COUNT]; /* 0 while none is due. */
    PushKind claimed[COLOUR_COUNT]; /* By the change under way. */
} RoomPushes;

struct LiveRoom {
    RoomId id; /* First, so that an id can be looked up as a room. */
    Server *server;
    Quota *quota; /* Of whoever last acted, or else first came. The bots play from that share. */
    Room *room;   /* As it is stored; NULL until it is loaded. */
    bool busy;    /* It is being loaded or changed. */
    Staleness staleness;
    StoreRequest loading;
    uint64_t loads; /* How many have been begun. */
    Millis loaded_at;
    STAILQ_HEAD(, Waiter) waiters;
    size_t waiter_count;
    LIST_HEAD(, Subscriber) subscribers;
    size_t subscriber_count;
    Millis used_at;
    Attendance local;
    Attendance elsewhere;
    SharedAttendance sharing;
    Millis heartbeat_at;
    Typist typists[MAX_TYPISTS];
    RoomPresence presence;
    bool presence_waits; /* For the next sweep, to be sent. */
    char *last_change;   /* As the lean streams have it, or NULL. */
    RoomPushes pushes;
    LIST_ENTRY(LiveRoom) link;
};

/* `resume_bots` is called for a room that may have something to do by itself. */
void live_rooms_open(Server *server, void (*resume_bots)(LiveRoom *live));

/* Takes the call to the room that its first word names. Unless it is optimistic, the handler sees
 * every change that any server had stored when the call came. */
void live_rooms_dispatch(const Call *call, const RoomHandler *handler);

/* Takes over a room that `call` has just stored, with its host as present. */
void live_rooms_add(const Call *call, Room *room);

/* Ends a change: lets the next one begin, or else the bots go on if `bots_too`. */
void live_room_end_change(LiveRoom *live, bool bots_too);

/* Ends a change that found the store ahead of `live->room`. */
void live_room_reload(LiveRoom *live);

/* Has the room read again: as soon as it can be if it has streams, and else before its next use. */
void live_room_mark_stale(LiveRoom *live, Staleness staleness);

/* Sends heartbeats, retries the bots, and unloads empty rooms. To be called about once a second. */
void live_rooms_sweep(Server *server, Millis now);

/* No room may be busy, or have a stream. */
void live_rooms_clear(Server *server);
