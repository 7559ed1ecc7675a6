/* How many rolls had been played at each of a room's latest revs, so that a client can be told
 * what it has missed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    REVS_KEPT = 4096
};

/* All zeros is an empty list. */
typedef struct {
    uint32_t *rolls; /* The last is for the current rev. */
    size_t count;
} RevIndex;

/* Both are false when memory runs out. */
bool rev_index_add(RevIndex *revs, size_t rolls);
bool rev_index_copy(RevIndex *copy, const RevIndex *revs);

void rev_index_clear(RevIndex *revs);

/* The rolls as of `revs_ago`; false if the log cannot follow on from there. */
bool rev_index_find(const RevIndex *revs, uint64_t revs_ago, size_t *rolls);
