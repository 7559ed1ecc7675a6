/* The rooms that are in use. One is loaded when it is asked for, and let go when all have left. */
#pragma once

#include "play/room/room.h"
#include "server/routes/call.h"

enum {
    AWAY_TIME = 20 * SECOND,
    HOST_PLACE = COLOUR_COUNT, /* After the seats, in `seen_at`. */
};

/* What a call does in its room. */
typedef struct {
    void (*visit)(LiveRoom *live, const Call *call);
    /* Answers in place of the usual refusal when the room cannot be had. It may be NULL. */
    void (*without_room)(const Call *call, Status why);
    bool changes; /* Then it waits until no other change is under way. */
    /* It does not wait to learn whether another server has changed the room. It must find that out
     * from the store, or else visit again without hope. */
    bool hopeful;
} Visit;

typedef struct Waiter Waiter;
typedef struct Watcher Watcher;

/* A bit for each seat, and one at HOST_PLACE. Whoever is in neither set has gone. */
typedef struct {
    uint8_t here;
    uint8_t away;
    ColourSet held;
    unsigned spectators;
} RoomPresence;

/* Who is in a room at one server, or at several together. */
typedef struct {
    uint8_t streaming; /* A bit for each place. */
    unsigned spectators;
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
} Sharing;

/* How the room in memory may differ from the stored one. */
typedef enum {
    DOUBT_NONE,
    DOUBT_BEHIND,
    DOUBT_ALL, /* The database may even have lost its last changes, and had others since. */
} Doubt;

struct LiveRoom {
    RoomId id; /* First, so that an id can be looked up as a room. */
    Server *server;
    Room *room; /* As it is stored; NULL until it is loaded. */
    bool busy;  /* It is being loaded or changed. */
    Doubt doubt;
    StoreRequest loading;
    uint64_t loads; /* How many have been begun. */
    Millis loaded_at;
    STAILQ_HEAD(, Waiter) waiters;
    size_t waiter_count;
    LIST_HEAD(, Watcher) watchers;
    size_t watcher_count;
    Millis used_at;
    Attendance local;
    Attendance elsewhere;
    Sharing sharing;
    Millis heartbeat_at;
    RoomPresence presence; /* As it was last sent. */
    LIST_ENTRY(LiveRoom) link;
};

/* NULL unless it is in memory. */
LiveRoom *hall_find(Server *server, const char *id);

/* Takes the call to the room that its first word names. Unless it is hopeful, the visit sees every
 * change that any server had stored when the call came. */
void hall_visit(const Call *call, const Visit *visit);

/* Takes over a room that has just been stored, with its host as present. */
void hall_admit(Server *server, Room *room);

/* Ends a change: lets the next one begin, or else the bots go on if `bots_too`. */
void hall_proceed(LiveRoom *live, bool bots_too);

/* Ends a change that found the store ahead of `live->room`. */
void hall_reload(LiveRoom *live);

/* Has the room read again: as soon as it can be if it has streams, and else before its next use. */
void hall_doubt(LiveRoom *live, Doubt doubt);
void hall_doubt_all(Server *server);

/* Sends heartbeats, retries the bots, and lets empty rooms go. To be called about once a second. */
void hall_sweep(Server *server, Millis now);

/* No room may be busy, or have a stream. */
void hall_clear(Server *server);
