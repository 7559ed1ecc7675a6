/* What passes between the servers that share a store. With a store of one's own, it does nothing.
 *
 * The store is the truth, of presence too. A note only hastens the next look at it, so one that is
 * lost costs seconds. Only reactions and typing are carried by their notes alone. */
#pragma once

#include "server/rooms/live_rooms.h"

/* A note is one of these, the room's id, a space, and the detail. */
typedef enum {
    NOTE_CHANGE = 'c',             /* The new rev. */
    NOTE_PRESENCE = 'p',           /* Nothing. */
    NOTE_REACTION = 'r',           /* The event's data. */
    NOTE_SPECTATOR_REACTION = 's', /* The person's id, and the reaction's word. */
    NOTE_TYPING = 't',             /* The typist's id, and "off" once it has ended. */
} NoteKind;

typedef struct {
    NoteKind kind;
    RoomId room;
    char *detail;
} ClusterNote;

/* Cuts `text` up, and `note` points into it. False if it is no note. */
bool cluster_read_note(char *text, ClusterNote *note);

/* Once it is stored. */
void cluster_send_change(const LiveRoom *live);

void cluster_send_note(const LiveRoom *live, NoteKind kind, const char *detail);

/* Stores who is at this server, if that is news. `done` gets a request whose context is `live`, and
 * must call cluster_end_sharing, which says whether it was stored. */
void cluster_share_attendance(LiveRoom *live, Millis now, void (*done)(StoreRequest *request));
bool cluster_end_sharing(LiveRoom *live);

/* Who is at the others, from the answer to a STORE_LOAD. */
Attendance cluster_read_attendance(const StoreRequest *loaded, Millis now);

/* Whether the store still has, or may have, someone as being in the room at this server. */
bool cluster_has_attendance(const LiveRoom *live);

/* Shows that this server is alive. To be called about once a second. */
void cluster_sweep(Server *server);
