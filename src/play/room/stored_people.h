/* The part of a room's stored state that is about its people: who they are, where they sit, what
 * they have asked for, and their league. Private to this folder. */
#pragma once

#include "play/room/room.h"

void stored_put_people(JsonWriter *json, const Room *room);

/* It also reads the first version, which had seats but no people. The room's set-up must have the
 * names of its record by then. False if the state is damaged, or memory runs out. */
bool stored_read_people(const json_t *state, Room *room);

/* These two take a field that is absent as empty. */
const char *stored_text(const json_t *object, const char *key);
json_int_t stored_number(const json_t *object, const char *key);
