/* What a kind of database does for the store. Private to this folder. */
#pragma once

#include "storage/database/store.h"

typedef struct {
    /* `wake` is to be called, from any thread, when `deliver_notes` has something to do. */
    void *(*open)(const char *location, void (*wake)(void *context), void *context,
                  Problem *problem);
    void (*close)(void *database);

    /* On the store's thread. The group's changes are one transaction. One that is damaged or locked
     * is left out of it, and one that is given a `retry_at` comes again then, in another group. */
    void (*answer)(void *database, StoreRequest *group);

    /* On the caller's thread. Both are NULL for a database that servers cannot share. */
    void (*send_note)(void *database, const char *note);
    void (*deliver_notes)(void *database, StoreNoteHandler *on_note, void *context);

    /* As it was when the database was opened. */
    const char *(*push_secret)(const void *database);
} Backend;

static inline int store_batch_size(const StoreRequest *request) {
    if (request->verb == STORE_FIND_RECENT) {
        return STORE_RECENT_BATCH;
    }
    return request->verb == STORE_FINISHED_GAMES ? STORE_GAME_BATCH : STORE_REMOVAL_BATCH;
}

/* Adds a copy to the request's `games`. False when memory runs out. */
bool store_keep_game(StoreRequest *request, unsigned number, int64_t finished_at,
                     const char *record);

/* The same, for its `rooms`. */
bool store_keep_room(StoreRequest *request, const char *name);

extern const Backend SQLITE_BACKEND;
extern const Backend POSTGRES_BACKEND;
