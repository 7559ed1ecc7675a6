/* Hints and winning chances as the page gets them. These write fields into an object that the
 * caller has begun. docs/developing/http.md describes them. */
#pragma once

#include "ai/advice/advice.h"
#include "present/json/writer.h"

/* reason. */
void view_put_reason(JsonWriter *json, Reason reason);

/* colour, for_place, exact, moves and reason. */
void view_put_hint(JsonWriter *json, const Hint *hint);

/* chances, by colour. */
void view_put_seat_chances(JsonWriter *json, ColourSet seats, const Chances *chances);

/* position, and chances: by colour, or null once someone has won. */
void view_put_chances(JsonWriter *json, const Network *network, const Rules *rules,
                      const Position *position);
