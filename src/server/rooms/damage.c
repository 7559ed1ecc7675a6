#include "server/rooms/damage.h"

#include "base/warn.h"
#include "server/request_log.h"

#include <stdio.h>
#include <string.h>

static bool is_known(const Damage *damage, const char *room) {
    for (size_t i = 0; i < damage->count; i++) {
        if (strcmp(damage->rooms[i].text, room) == 0) {
            return true;
        }
    }
    return false;
}

void damage_note(Damage *damage, const char *room, const char *reason) {
    if (damage->count == MAX_DAMAGE_REPORTS || is_known(damage, room)) {
        return;
    }
    snprintf(damage->rooms[damage->count++].text, STORE_NAME_SIZE, "%s", room);
    char what[sizeof "room  cannot be read" + sizeof(RoomTag)];
    snprintf(what, sizeof what, "room %s cannot be read", log_room_tag(room).text);
    warn_host(room[0] != '\0' ? what : "part of the database cannot be read", reason);
    if (damage->count == MAX_DAMAGE_REPORTS) {
        warn_host("no more rooms that cannot be read will be listed", NULL);
    }
}

static void on_damage(void *damage, const StoreRequest *request) {
    damage_note(damage, request->room, request->damage);
}

void damage_watch(Damage *damage, Store *store) {
    store_watch_damage(store, on_damage, damage);
}
