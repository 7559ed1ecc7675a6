/* How many rolls had been played at each of a room's latest revs, so that a client can be told
 * what it has missed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MARKS_KEPT = 4096
};

/* All zeros is an empty list. */
typedef struct {
    uint32_t *rolls; /* The last is for the current rev. */
    size_t count;
} Marks;

/* Both are false when memory runs out. */
bool marks_add(Marks *marks, size_t rolls);
bool marks_copy(Marks *copy, const Marks *marks);

void marks_clear(Marks *marks);

/* The rolls as of `revs_ago`; false if the log cannot follow on from there. */
bool marks_find(const Marks *marks, uint64_t revs_ago, size_t *rolls);
