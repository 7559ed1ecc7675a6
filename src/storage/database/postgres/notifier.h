/* Notes between servers, by LISTEN and NOTIFY, on a thread and a connection of their own. Inside
 * the transactions that change rooms, NOTIFY would make all of them commit one at a time. */
#pragma once

#include "storage/database/store.h"

enum {
    SERVER_ID_SIZE = 37 /* A UUID. */
};

typedef struct Notifier Notifier;

/* Returns once it listens, and gives this server a new id. `url` must outlive it. */
Notifier *notifier_open(const char *url, char id[SERVER_ID_SIZE], void (*wake)(void *context),
                        void *context, Problem *problem);
void notifier_close(Notifier *notifier);

/* Neither waits for the database. */
void notifier_send(Notifier *notifier, const char *note);
void notifier_deliver(Notifier *notifier, StoreNoteHandler *on_note, void *context);
