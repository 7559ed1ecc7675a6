/* A short, usual or long game, as a set-up offers them. */
#pragma once

#include "core/table/setup.h"
#include "present/json/writer.h"

/* Among five or six, the three are two, three and four pieces, under the rules as they are. */
typedef enum {
    LENGTH_SHORT, /* Two pieces each. */
    LENGTH_USUAL, /* The traditional four. */
    LENGTH_LONG,  /* Play goes on for every place. */
    LENGTH_OTHER,
} Length;

/* How many are offered, from the first. */
int lengths_offered(const Setup *setup);

Setup length_apply(const Setup *setup, Length length);

Length length_of(const Setup *setup);

/* For a checked set-up: its mean `rolls`, the most `pieces` that suit its seats, and the `lengths`
 * that it can be given. */
void lengths_put_estimate(JsonWriter *json, const Setup *setup);
