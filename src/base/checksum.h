/* FNV-1a, for naming files, seeding and telling damage. It keeps no secret. Stored files hold both
 * widths, so neither may change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CHECKSUM64_PRIME UINT64_C(0x100000001B3)

static inline uint64_t checksum_fnv(uint64_t hash, uint64_t prime, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        /* The analyzer takes the bytes of a wider integer for unset. */
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * prime;
    }
    return hash;
}

static inline uint64_t checksum64(const void *bytes, size_t size) {
    return checksum_fnv(UINT64_C(0xCBF29CE484222325), CHECKSUM64_PRIME, bytes, size);
}

/* Of the bytes from offset `first` up to `end`. */
static inline uint32_t checksum32(const void *bytes, size_t first, size_t end) {
    return (uint32_t)checksum_fnv(2166136261U, 16777619U, (const char *)bytes + first, end - first);
}
