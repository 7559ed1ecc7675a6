/* One call into the module, and the answer that is being written. */
#pragma once

#include "play/match/match.h"
#include "present/json/writer.h"
#include "present/text/text.h"

typedef struct {
    const char *fields;
    const char *record;
    size_t record_size;
    JsonWriter answer; /* Its object has been begun. */
    Problem problem;
} Query;

/* False if the input is wrong, with `problem` set and nothing written. */
typedef bool QueryHandler(Query *query);

/* NULL if it was not given. */
const char *query_field(const Query *query, const char *key);
bool query_field_is(const Query *query, const char *key, const char *value);

/* For messages. English, unless the field names another. */
Language query_language(const Query *query);

/* The set-up, as in docs/developing/http.md, but with a field for each colour: a name, or
 * bot:LEVEL. */
bool query_read_setup(Query *query, Setup *setup);

/* On failure there is nothing to free. */
bool query_read_table(Query *query, Table *table);

/* Answers that what was asked cannot be done now, and returns true. */
bool query_forbid(Query *query);
