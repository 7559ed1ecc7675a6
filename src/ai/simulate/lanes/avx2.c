/* The kernel in vectors of 32 bytes. */
#include "ai/simulate/lanes/batch.h"

#ifdef HAS_WIDE_VECTORS
#include <immintrin.h>

#define KERNEL KERNEL_AVX2
#define TARGET FOR_AVX2
#define BYTES 32
#define INLINE TARGET __attribute__((always_inline)) static inline

#include "ai/simulate/lanes/byte_masks.h"

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no) {
    return (Bytes)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
}

INLINE void put_in_order(Bytes *low, Bytes *high) {
    Bytes least = (Bytes)_mm256_min_epu8((__m256i)*low, (__m256i)*high);
    *high = (Bytes)_mm256_max_epu8((__m256i)*low, (__m256i)*high);
    *low = least;
}

#include "ai/simulate/lanes/kernel.h"
#endif
