/* A room as its clients see it. docs/developing/http.md describes the fields. */
#pragma once

#include "play/room/room.h"

/* A rev from which no log follows on. */
#define SINCE_UNKNOWN UINT64_MAX

/* Writes the view as one object; with `since`, also the log from that rev on. */
void room_put_view(JsonWriter *json, const Room *room, const uint64_t *since);
