/* FNV-1a, which tells a damaged weights file or checkpoint. It keeps no secret. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Of the bytes from offset `first` up to `end`. */
static inline uint32_t checksum_of(const void *bytes, size_t first, size_t end) {
    uint32_t hash = 2166136261U;
    for (size_t at = first; at < end; at++) {
        hash = (hash ^ ((const unsigned char *)bytes)[at]) * 16777619U;
    }
    return hash;
}
