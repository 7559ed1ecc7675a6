#include "server/http/buffer.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CAPACITY = 256
};

bool buffer_reserve(Buffer *buffer, size_t more) {
    if (more <= buffer->capacity - buffer->size) {
        return true;
    }
    size_t capacity = 2 * buffer->size + more;
    capacity = capacity > LEAST_CAPACITY ? capacity : LEAST_CAPACITY;
    char *larger = realloc(buffer->bytes, capacity);
    if (larger == NULL) {
        return false;
    }
    buffer->bytes = larger;
    buffer->capacity = capacity;
    return true;
}

bool buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    if (!buffer_reserve(buffer, size)) {
        return false;
    }
    if (size > 0) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
        buffer->size += size;
    }
    return true;
}

void buffer_take(Buffer *buffer, size_t size) {
    buffer->taken += size;
    if (buffer->taken == buffer->size) {
        buffer_release(buffer);
    }
}

void buffer_release(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
