/* Who is near the people's pieces, for a page that reads the position aloud. */
#pragma once

#include "core/table/table.h"
#include "present/json/writer.h"

/* The field `near`, of an object that the caller has begun. */
void view_put_neighbours(JsonWriter *json, const Table *table);
