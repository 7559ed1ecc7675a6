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
} Json;

/* In each of these, `key` is NULL at the top and inside an array. */

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

/* `text` is UTF-8; NULL is written as null. */
void json_put_text(Json *json, const char *key, const char *text);
void json_put_count(Json *json, const char *key, uint64_t count);
/* A chance, or a sum or difference of chances, to six decimals. */
void json_put_fraction(Json *json, const char *key, double fraction);
void json_put_flag(Json *json, const char *key, bool flag);
void json_put_null(Json *json, const char *key);

void json_release(Json *json);
