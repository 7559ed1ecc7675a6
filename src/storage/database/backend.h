/* What a kind of database does for the store. Private to this folder. */
#pragma once

#include "storage/database/store.h"

typedef struct {
    /* `wake` is to be called, from any thread, when `deliver_notes` has something to do. */
    void *(*open)(const char *location, void (*wake)(void *context), void *context,
                  Problem *problem);
    void (*close)(void *database);

    /* On the store's thread. The group's changes are one transaction, which its reads do not see.
     */
    void (*answer)(void *database, StoreRequest *group);

    /* On the caller's thread. Both are NULL for a database that servers cannot share. */
    void (*send_note)(void *database, const char *note);
    void (*deliver_notes)(void *database, StoreNoteHandler *on_note, void *context);
} Backend;

extern const Backend SQLITE_BACKEND;
extern const Backend POSTGRES_BACKEND;
