/* Notes between servers, by LISTEN and NOTIFY, on a thread and a connection of their own. Inside
 * the transactions that change rooms, NOTIFY would make all of them commit one at a time. */
#pragma once

#include "storage/database/store.h"

enum {
    SERVER_ID_SIZE = 37 /* A UUID. */
};

typedef struct Post Post;

/* Returns once it listens, and gives this server a new id. `url` must outlive it. */
Post *post_open(const char *url, char id[SERVER_ID_SIZE], void (*wake)(void *context),
                void *context, Problem *problem);
void post_close(Post *post);

/* Neither waits for the database. */
void post_send(Post *post, const char *note);
void post_deliver(Post *post, StoreHeard *heard, void *context);
