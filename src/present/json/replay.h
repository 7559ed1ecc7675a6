/* A whole game, for a page to step through. docs/developing/http.md describes the fields. */
#pragma once

#include "core/table/table.h"
#include "present/json/writer.h"

/* Writes into an object that the caller has begun. No header of the record is among the fields. */
void view_put_replay(JsonWriter *json, const Table *table);

/* Only its `seats`. */
void view_put_record_seats(JsonWriter *json, const Record *record);
