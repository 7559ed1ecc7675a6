#include "server/rooms/room_notes.h"

#include "server/rooms/reactions.h"
#include "server/rooms/room_index.h"
#include "server/rooms/streams.h"

#include <stdlib.h>

static void mark_all_stale(Server *server) {
    LiveRoom *live = NULL;
    LIST_FOREACH(live, &server->rooms.all, link) {
        live->sharing.stored = (Attendance){0};
        live_room_mark_stale(live, STALENESS_TOTAL);
    }
}

static void on_note(void *context, char *text) {
    Server *server = context;
    if (text == NULL) {
        mark_all_stale(server);
        return;
    }
    ClusterNote note;
    LiveRoom *live = cluster_read_note(text, &note) ? room_index_find(server, &note.room) : NULL;
    if (live == NULL) {
        return;
    }
    if (note.kind == NOTE_REACTION || note.kind == NOTE_SPECTATOR_REACTION) {
        reactions_relay(live, &note);
    } else if (note.kind == NOTE_TYPING) {
        streams_note_typing(live, note.detail);
    } else if (note.kind == NOTE_PRESENCE || live->room == NULL ||
               strtoull(note.detail, NULL, 10) > live->room->rev) {
        live_room_mark_stale(live, STALENESS_BEHIND);
    }
}

void room_notes_listen(Server *server) {
    store_listen(server->store, on_note, server);
}
