/* Masks for processors whose comparisons give a vector: a lane is all ones, or all zeros.
 * The including file defines BYTES and INLINE. */
#pragma once

#include <stdint.h>

typedef uint8_t Bytes __attribute__((vector_size(BYTES), may_alias));
typedef int8_t SignedBytes __attribute__((vector_size(BYTES)));
typedef Bytes Mask;

INLINE Mask equal(Bytes a, Bytes b) {
    return (Mask)(a == b);
}

INLINE Mask less(Bytes a, Bytes b) {
    return (Mask)((SignedBytes)a < (SignedBytes)b);
}

INLINE Bytes only(Mask mask, Bytes bytes) {
    return mask & bytes;
}

INLINE Bytes count_up(Mask mask, Bytes count) {
    return count - mask;
}
