#include "server/rooms/room_index.h"

#include "server/memory.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LIVE_ROOMS = 20000
};

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const RoomId *)a)->text, ((const RoomId *)b)->text);
}

LiveRoom *room_index_find(Server *server, const RoomId *id) {
    LiveRoom **found = tfind(id, &server->rooms.by_id, compare_ids);
    return found != NULL ? *found : NULL;
}

LiveRoom *room_index_add(Server *server, const RoomId *id) {
    LiveRooms *rooms = &server->rooms;
    LiveRoom *live = rooms->count < MAX_LIVE_ROOMS ? malloc(sizeof *live) : NULL;
    if (live == NULL) {
        return NULL;
    }
    *live = (LiveRoom){.id = *id, .server = server, .used_at = clock_now()};
    if (tsearch(live, &rooms->by_id, compare_ids) == NULL) {
        free(live);
        return NULL;
    }
    STAILQ_INIT(&live->waiters);
    LIST_INSERT_HEAD(&rooms->all, live, link);
    rooms->count++;
    rooms->peak = rooms->count > rooms->peak ? rooms->count : rooms->peak;
    return live;
}

void room_index_remove(LiveRoom *live) {
    LiveRooms *rooms = &live->server->rooms;
    tdelete(live, &rooms->by_id, compare_ids);
    LIST_REMOVE(live, link);
    rooms->count--;
    room_free(live->room);
    free(live);
}

void room_index_give_memory_back(LiveRooms *rooms) {
    if (rooms->count < rooms->peak / 2) {
        rooms->peak = rooms->count;
        memory_give_back();
    }
}
