/* Writing JSON straight into a buffer. Views are written this way, and not with a library, so that
 * they cost little and the same code can run in a browser. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty one. `text` is terminated, once anything has been written. */
typedef struct {
    char *text;
    size_t size;
    size_t capacity;
    bool failed; /* Memory ran out, and `text` is incomplete. */
} JsonWriter;

/* In each of these, `key` is NULL at the top and inside an array. */

void writer_begin_object(JsonWriter *json, const char *key);
void writer_end_object(JsonWriter *json);
void writer_begin_array(JsonWriter *json, const char *key);
void writer_end_array(JsonWriter *json);

/* `text` is UTF-8; NULL is written as null. */
void writer_put_text(JsonWriter *json, const char *key, const char *text);
void writer_put_count(JsonWriter *json, const char *key, uint64_t count);
void writer_put_integer(JsonWriter *json, const char *key, int integer);
/* A chance, or a sum or difference of chances, to six decimals. */
void writer_put_fraction(JsonWriter *json, const char *key, double fraction);
void writer_put_flag(JsonWriter *json, const char *key, bool flag);
void writer_put_null(JsonWriter *json, const char *key);

void writer_release(JsonWriter *json);
