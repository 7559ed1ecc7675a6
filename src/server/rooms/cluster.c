#include "server/rooms/cluster.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEAD_TIME = 5 * SECOND,  /* The streams of a server that is silent for so long are closed. */
    SEEN_SLACK = 2 * SECOND, /* A later sighting within this is not worth a write. */
    NEVER = -1,
};

void cluster_send_note(const LiveRoom *live, NoteKind kind, const char *detail) {
    char note[STORE_NOTE_SIZE];
    snprintf(note, sizeof note, "%c%s %s", kind, live->id.text, detail);
    store_send_note(live->server->store, note);
}

void cluster_send_change(const LiveRoom *live) {
    char rev[sizeof "18446744073709551615"];
    snprintf(rev, sizeof rev, "%" PRIu64, live->room->rev);
    cluster_send_note(live, NOTE_CHANGE, rev);
}

bool cluster_read_note(char *text, ClusterNote *note) {
    char *space = strchr(text, ' ');
    if (space == NULL || space == text) {
        return false;
    }
    *space = '\0';
    *note = (ClusterNote){.kind = (NoteKind)text[0], .detail = space + 1};
    return room_id_read(text + 1, &note->room);
}

static bool is_empty(const Attendance *attendance, Millis now) {
    for (Colour place = 0; place <= HOST_PLACE; place++) {
        if (attendance_saw(attendance, place, now)) {
            return false;
        }
    }
    return attendance->streaming == 0 && attendance->spectators == 0 && !attendance->big_screen;
}

static bool is_news(const SharedAttendance *sharing, const Attendance *local, Millis now) {
    if (is_empty(local, now)) {
        return sharing->has_row;
    }
    const Attendance *stored = &sharing->stored;
    for (Colour place = 0; place <= HOST_PLACE; place++) {
        if (attendance_saw(local, place, now) &&
            (stored->seen_at[place] == 0 ||
             local->seen_at[place] - stored->seen_at[place] > SEEN_SLACK)) {
            return true;
        }
    }
    return local->streaming != stored->streaming || local->spectators != stored->spectators ||
           local->big_screen != stored->big_screen;
}

/* A row has the host after the usual board's seats, where servers of any version look for it. */
static Colour place_in_row(int index) {
    if (index == USUAL_COLOURS) {
        return HOST_PLACE;
    }
    return (Colour)(index < USUAL_COLOURS ? index : index - 1);
}

/* The streams, the spectators, how long ago each place was seen, and whether there is a big screen.
 * Clocks differ, but ages do not. */
static void write_attendance(char text[STORE_PRESENCE_SIZE], const Attendance *local, Millis now) {
    unsigned streaming = 0;
    for (int index = 0; index <= HOST_PLACE; index++) {
        streaming |= (local->streaming >> place_in_row(index) & 1U) << index;
    }
    int used = snprintf(text, STORE_PRESENCE_SIZE, "%u %u", streaming, local->spectators);
    for (int index = 0; index <= HOST_PLACE; index++) {
        Colour place = place_in_row(index);
        int age = attendance_saw(local, place, now) ? (int)(now - local->seen_at[place]) : NEVER;
        used += snprintf(text + used, STORE_PRESENCE_SIZE - (size_t)used, " %d", age);
    }
    snprintf(text + used, STORE_PRESENCE_SIZE - (size_t)used, " %d", local->big_screen);
}

static void note_sighting(Attendance *sum, Colour place, Millis at) {
    if (sum->seen_at[place] == 0 || at > sum->seen_at[place]) {
        sum->seen_at[place] = at;
    }
}

static void add_attendance(Attendance *sum, const StorePresence *other, Millis now) {
    char *next = NULL;
    uint8_t streaming = (uint8_t)strtoul(other->text, &next, 10);
    unsigned spectators = (unsigned)strtoul(next, &next, 10);
    bool alive = other->silence < DEAD_TIME;
    sum->spectators += alive ? spectators : 0;
    for (int index = 0; index <= HOST_PLACE && *next != '\0'; index++) {
        Colour place = place_in_row(index);
        long age = strtol(next, &next, 10);
        if (age != NEVER) {
            note_sighting(sum, place, now - other->age - age);
        }
        if ((streaming >> index & 1) != 0) {
            sum->streaming |= (uint8_t)(alive ? 1U << place : 0);
            note_sighting(sum, place, now - other->silence);
        }
    }
    sum->big_screen |= strtol(next, NULL, 10) != 0 && other->silence < DEAD_TIME;
}

Attendance cluster_read_attendance(const StoreRequest *loaded, Millis now) {
    Attendance sum = {0};
    for (size_t i = 0; i < loaded->other_count; i++) {
        add_attendance(&sum, &loaded->others[i], now);
    }
    return sum;
}

bool cluster_end_sharing(LiveRoom *live) {
    SharedAttendance *sharing = &live->sharing;
    const StoreRequest *request = &sharing->request;
    sharing->under_way = false;
    if (request->result != STORE_OK) {
        sharing->stored = (Attendance){0}; /* So the next sweep tries again. */
        return false;
    }
    sharing->has_row = request->presence[0] != '\0';
    cluster_send_note(live, NOTE_PRESENCE, "");
    return true;
}

void cluster_share_attendance(LiveRoom *live, Millis now, void (*done)(StoreRequest *request)) {
    const Attendance *local = &live->local;
    Server *server = live->server;
    SharedAttendance *sharing = &live->sharing;
    if (!store_is_shared(server->store) || server->stopping || sharing->under_way ||
        !is_news(sharing, local, now)) {
        return;
    }
    StoreRequest *request = &sharing->request;
    *request = (StoreRequest){.verb = STORE_SET_PRESENCE, .done = done, .context = live};
    memcpy(request->room, live->id.text, sizeof live->id.text);
    if (!is_empty(local, now)) {
        write_attendance(request->presence, local, now);
    }
    sharing->stored = *local;
    sharing->has_row = true;
    sharing->under_way = true;
    store_submit(server->store, request);
}

bool cluster_has_attendance(const LiveRoom *live) {
    return live->sharing.has_row;
}

static void on_heartbeat_stored(StoreRequest *request) {
    request->done = NULL;
}

void cluster_sweep(Server *server) {
    StoreRequest *beat = &server->rooms.heartbeat;
    /* It is also how a server learns that a failing store is back, while nobody acts. */
    bool is_wanted = store_is_shared(server->store) || store_is_failing(server->store);
    if (is_wanted && !server->stopping && beat->done == NULL) {
        *beat = (StoreRequest){.verb = STORE_HEARTBEAT, .done = on_heartbeat_stored};
        store_submit(server->store, beat);
    }
}
