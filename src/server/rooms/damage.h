/* What the server has found that it cannot read. Its host is told of each room once. */
#pragma once

#include "storage/database/store.h"

enum {
    MAX_DAMAGE_REPORTS = 100
};

/* All zeros is none. Nothing is forgotten until the server is started again. */
typedef struct {
    StoredName rooms[MAX_DAMAGE_REPORTS]; /* An empty name stands for the database as a whole. */
    size_t count;
} Damage;

/* Takes note of all that `store` finds from now on. */
void damage_watch(Damage *damage, Store *store);

void damage_note(Damage *damage, const char *room, const char *reason);
