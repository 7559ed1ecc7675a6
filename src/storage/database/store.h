/* Where rooms are kept. A request is answered later, so that the caller never waits for a disk.
 * The store knows a room only as texts, which src/play/room writes and reads. */
#pragma once

#include "base/clock.h"
#include "base/problem.h"

#include <stdint.h>

typedef enum {
    /* room, rev -> state, record, additions, others. `rev` is the one that the caller has, or 0. If
     * only additions have followed it, the answer may be those alone, with `state` NULL. */
    STORE_LOAD,
    /* room, rev, code, game, finished, named, state, record. Rev 1 creates the room, unnamed. */
    STORE_REPLACE,
    /* room, rev, game, named, state, addition. A new state for the same game, whose record only
     * gains the addition, which may be empty. */
    STORE_AMEND,
    STORE_APPEND,    /* room, rev, addition */
    STORE_FIND_CODE, /* code -> room */
    STORE_RECORD,    /* room, game -> record, which is whole for any game but the latest */
    /* room, game -> games. The latest STORE_GAME_BATCH that are finished and come before `game`,
     * newest first. */
    STORE_FINISHED_GAMES,
    /* sought -> rooms. Those of the STORE_RECENT_BATCH latest to change whose state has that text,
     * the latest first. */
    STORE_FIND_RECENT,
    STORE_HEALTH,    /* A shared store also takes it as this server's sign of life. */
    STORE_HEARTBEAT, /* As STORE_HEALTH, but any store must take a write for it. */
    /* seconds. Says that this server has run for so long. The store's own clock moves on by that or
     * by the real time since any server's last tick, whichever is less. So it stands while none
     * runs, several count as one, and no one wrong clock can hurry it. */
    STORE_TICK,
    /* named, seconds -> removed. Removes up to STORE_REMOVAL_BATCH rooms of that kind, with all
     * their games, whose last change is older than that by the store's clock. The time of a
     * STORE_APPEND may be kept as up to an hour early. */
    STORE_REMOVE_OLD,
    /* room, presence. Says who is in the room at this server; an empty text is nobody. Only for a
     * shared store. */
    STORE_SET_PRESENCE,
} StoreVerb;

typedef enum {
    STORE_OK, /* For a change: it is on the disk. */
    STORE_MISSING,
    STORE_CONFLICT, /* The room is not at `rev` - 1; or a new room's name or code is taken. */
    /* Nothing has changed, unless a shared store fell silent while it committed. Then the change
     * may be there, whole, and its rev keeps it from being made twice. */
    STORE_FAILED,
} StoreResult;

enum {
    STORE_NAME_SIZE = 32,
    STORE_PRESENCE_SIZE = 64,
    STORE_SECRET_SIZE = 65,
    STORE_NOTE_SIZE = 128,
    STORE_GAME_BATCH = 20,
    STORE_RECENT_BATCH = 5000,
    STORE_REMOVAL_BATCH = 100, /* So that play never waits long for a removal. */
};

/* Another server's latest STORE_SET_PRESENCE. */
typedef struct {
    char text[STORE_PRESENCE_SIZE];
    int64_t age;     /* In milliseconds. */
    int64_t silence; /* Since that server's latest sign of life. */
} StorePresence;

typedef struct {
    unsigned number;
    int64_t finished_at; /* In seconds since 1970. */
    char *record;
} StoredGame;

typedef struct {
    char text[STORE_NAME_SIZE];
} StoredName;

typedef struct StoreRequest StoreRequest;

/* The store's own from store_submit until `done`. store_request_clear frees the texts. */
struct StoreRequest {
    StoreVerb verb;
    char room[STORE_NAME_SIZE];
    char code[STORE_NAME_SIZE];
    uint64_t rev; /* The one that the change makes. */
    unsigned game;
    bool finished;
    bool named; /* Its people have given it a name, for which it is kept longer. */
    char *state;
    char *record;
    char *addition;
    char **additions; /* Since `state` was stored, in order. */
    size_t addition_count;
    StoredGame *games;
    size_t game_count;
    const char *sought; /* It stays the caller's. */
    StoredName *rooms;
    size_t room_count;
    int64_t seconds;
    size_t removed;
    char presence[STORE_PRESENCE_SIZE];
    StorePresence *others;
    size_t other_count;

    StoreResult result;
    const char *damage; /* If it failed because what it needs cannot be read: why. Never freed. */
    void (*done)(StoreRequest *request);
    void *context;

    StoreRequest *next;
    Millis locked_since; /* When it first met another session's lock, or 0. */
    Millis retry_at;
};

typedef struct Store Store;

/* Whether it is meant as a URL, even a wrong one. Then it may hold a password: never show it. */
bool store_is_url(const char *location);

/* `location` is a SQLite file or a PostgreSQL URL. Creates the file or the tables if need be.
 * `wake` is called, from any thread, when store_collect has something to do. */
Store *store_open(const char *location, void (*wake)(void *context), void *context,
                  Problem *problem);

/* Every request must have been collected. */
void store_close(Store *store);

void store_submit(Store *store, StoreRequest *request);

/* Calls `done`, on this thread, for each request that has been answered. */
void store_collect(Store *store);

/* Whether every request has been collected. */
bool store_is_idle(const Store *store);

/* Whether a request has failed since the last write that succeeded. A room that is damaged or
 * locked does not count, since the others go on. */
bool store_is_failing(const Store *store);

/* From now on, store_collect also shows `on_damage` each request that has `damage`. */
void store_watch_damage(Store *store, void (*on_damage)(void *context, const StoreRequest *request),
                        void *context);

void store_request_clear(StoreRequest *request);

/* 64 random hex digits that were made with the tables: the private key that signs pushes. */
const char *store_push_secret(const Store *store);

/* Whether other servers may be changing its rooms. */
bool store_is_shared(const Store *store);

/* Sends one line of ASCII to the other servers, if there can be any. It may be lost. */
void store_send_note(Store *store, const char *note);

/* `note` may be written to. It is NULL after a break, in which anything may have happened. */
typedef void StoreNoteHandler(void *context, char *note);

/* From now on, store_collect also calls `on_note` for the other servers' notes. */
void store_listen(Store *store, StoreNoteHandler *on_note, void *context);
