/* A room as its clients see it. docs/developing/http.md describes the fields. */
#pragma once

#include "play/room/room.h"

/* A rev from which no log follows on. */
#define SINCE_UNKNOWN UINT64_MAX

/* Tells one state of a game from another that has the same rev, as after a restored backup. */
typedef struct {
    char text[sizeof "01234567890"];
} RoomStamp;

RoomStamp room_stamp(const Room *room);

/* These write fields into an object that the caller has begun. */

/* With `since`, also the log and the news from that rev on. */
void room_put_view(JsonWriter *json, const Room *room, const uint64_t *since);

/* Only which view it is: its rev and its stamp. */
void room_put_brief_view(JsonWriter *json, const Room *room);

/* Who the bearer of `credential` is here, and what has become of their request. */
void room_put_caller(JsonWriter *json, const Room *room, const RoomCredential *credential);
