/* A table as the page sees it: all that it shows or offers, so that it needs no rule of its own.
 * These write fields into an object that the caller has begun. docs/developing/http.md describes
 * them. */
#pragma once

#include "core/rules/handicap.h"
#include "core/table/table.h"
#include "present/json/writer.h"

/* COLOUR_NONE is written as null. */
void view_put_colour(JsonWriter *json, const char *key, Colour colour);
void view_put_colours(JsonWriter *json, const char *key, ColourSet colours);

/* move, to, kind and victim, of a move that is legal in `position`. */
void view_put_move(JsonWriter *json, const Position *position, Move move);

/* refusals: why pieces cannot play `die`. */
void view_put_refusals(JsonWriter *json, const Rules *rules, const Position *position, int die);

/* "roll", "move" or "over". */
const char *view_phase(const Table *table);

/* rules, pieces, position, turn, rolls, tries, bonus, die, moves, options, tips, standings and
 * winner. */
void view_put_table(JsonWriter *json, const Table *table);

/* The log of the played rolls from index `first` on. */
void view_put_log(JsonWriter *json, const Table *table, size_t first);

/* handicap, if any seat has one. */
void view_put_handicaps(JsonWriter *json, const Handicaps *handicaps);
