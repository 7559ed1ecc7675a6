/* Bytes in one piece, which take no memory while there are none. An idle connection has two of
 * these, where an evbuffer each would be most of its cost. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty one. */
typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
    size_t taken; /* From its start. They count in `size` until all have been. */
} Buffer;

/* These are false, and change nothing, when memory runs out. */
bool buffer_reserve(Buffer *buffer, size_t more);
bool buffer_add(Buffer *buffer, const void *bytes, size_t size);

void buffer_take(Buffer *buffer, size_t size);
void buffer_release(Buffer *buffer);
