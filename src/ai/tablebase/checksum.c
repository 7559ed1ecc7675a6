#include "ai/tablebase/checksum.h"

#include "ai/tablebase/file_bytes.h"

enum {
    VALUES_A_READ = 16384
};

/* Each value counts by an odd weight of its place, so no change of one value goes unseen. */
uint64_t tablebase_checksum(uint64_t offset, const Value *values, uint64_t count) {
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) {
        sum += ((uint64_t)(uint32_t)values[i] + 1) * (2 * (offset + i) + 1);
    }
    return sum;
}

bool tablebase_checksum_stored(int descriptor, uint64_t start, uint64_t offset, uint64_t count,
                               uint64_t *sum) {
    Value values[VALUES_A_READ];
    for (uint64_t at = offset; at < offset + count; at += VALUES_A_READ) {
        size_t size =
            offset + count - at < VALUES_A_READ ? (size_t)(offset + count - at) : VALUES_A_READ;
        if (!file_bytes_read(descriptor, values, size * sizeof(Value),
                             start + at * sizeof(Value))) {
            return false;
        }
        *sum += tablebase_checksum(at, values, size);
    }
    return true;
}
