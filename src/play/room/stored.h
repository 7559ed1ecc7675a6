/* A room as text for the store: its state, its game's record, and the additions to that record.
 *
 * Most changes only add rolls and moves, and are stored as what they add to the record. For that,
 * a stored record does not end the line of a roll that waits for its move:
 *
 *     "…green 3 -\nred 6"  +  " 0-1\n"  +  "red 2"
 *
 * Each text that is returned is for the caller to free, and is NULL when memory runs out. */
#pragma once

#include "play/room/room.h"

/* All but the record, as JSON. It holds the dice's secret. */
char *stored_state(const Room *room);

char *stored_record(const Room *room);

/* Whether the record of a sealed draft is that of the room that it came from, with at most an
 * addition. It always is if the draft was not `reshaped`, and never at the end of a game. */
bool stored_record_goes_on(const Room *before, const Room *after);

/* That addition. */
char *stored_addition(const Room *before, const Room *after);

/* The room as of the last addition. NULL if the texts are damaged, or memory runs out. */
Room *stored_restore(const char *state, const char *record, char *const *additions,
                     size_t addition_count);

/* A copy of `room`, as of the additions that followed it. NULL as for stored_restore. */
Room *stored_extend(const Room *room, char *const *additions, size_t addition_count);
