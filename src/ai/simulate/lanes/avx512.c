/* The kernel in vectors of 64 bytes, where a mask is one bit for each lane. */
#include "ai/simulate/lanes/batch.h"

#ifdef HAS_WIDE_VECTORS
#include <immintrin.h>

#define KERNEL KERNEL_AVX512
#define TARGET FOR_AVX512
#define BYTES 64
#define INLINE TARGET __attribute__((always_inline)) static inline

typedef uint8_t Bytes __attribute__((vector_size(BYTES), may_alias));
typedef __mmask64 Mask;

INLINE Mask equal(Bytes a, Bytes b) {
    return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
}

INLINE Mask less(Bytes a, Bytes b) {
    return _mm512_cmplt_epi8_mask((__m512i)a, (__m512i)b);
}

INLINE Bytes only(Mask mask, Bytes bytes) {
    return (Bytes)_mm512_maskz_mov_epi8(mask, (__m512i)bytes);
}

INLINE Bytes count_up(Mask mask, Bytes count) {
    return (Bytes)_mm512_mask_add_epi8((__m512i)count, mask, (__m512i)count, _mm512_set1_epi8(1));
}

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no) {
    return (Bytes)_mm512_mask_blend_epi8(mask, (__m512i)no, (__m512i)yes);
}

INLINE void put_in_order(Bytes *low, Bytes *high) {
    Bytes least = (Bytes)_mm512_min_epu8((__m512i)*low, (__m512i)*high);
    *high = (Bytes)_mm512_max_epu8((__m512i)*low, (__m512i)*high);
    *low = least;
}

#include "ai/simulate/lanes/kernel.h"
#endif
