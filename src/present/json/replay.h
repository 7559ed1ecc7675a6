/* A whole game, for a page to step through. docs/http.md describes the fields. */
#pragma once

#include "table/table.h"
#include "view/json.h"

/* Writes into an object that the caller has begun. No header of the record is among the fields. */
void view_put_replay(Json *json, const Table *table);
