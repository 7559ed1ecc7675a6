#include "ai/neural/forward.h"

#include <string.h>

#ifdef HAS_WIDE_VECTORS
#include <immintrin.h>
#endif

#define UNROLLED _Pragma("GCC unroll 16")

/* Four sums side by side, so that no addition waits for the one before. */
__attribute__((always_inline)) static inline void output_layer(const Network *network,
                                                               const float second[SECOND_LAYER],
                                                               float scores[USUAL_COLOURS]) {
    Quad sums[4] = {0};
    for (int unit = 0; unit < SECOND_LAYER; unit += 4) {
        UNROLLED for (int i = 0; i < 4; i++) {
            sums[i] += *(const Quad *)network->output[unit + i] * second[unit + i];
        }
    }
    Quad total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    memcpy(scores, &total, sizeof total);
}

typedef int16_t Lanes __attribute__((vector_size(16)));

static inline unsigned positive_lanes(Lanes lanes) {
    Lanes bits = (lanes > 0) & (Lanes){1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    /* The product's top lane is the sum of all four. */
    return (unsigned)((halves[0] | halves[1]) * 0x0001000100010001U >> 48);
}

#define KERNEL forward_portable
#define TARGET
#define BYTES 16
#define POSITIVE(words) positive_lanes((Lanes)(words))
#include "ai/neural/forward_kernel.h"

#ifdef HAS_WIDE_VECTORS
FOR_AVX2 static inline unsigned positive_lanes_avx2(__m256i lanes) {
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_setzero_si128()));
}

#define KERNEL forward_avx2
#define TARGET FOR_AVX2
#define BYTES 32
#define POSITIVE(words) positive_lanes_avx2((__m256i)(words))
#include "ai/neural/forward_kernel.h" /* NOLINT(readability-duplicate-include) */

#define KERNEL forward_avx512
#define TARGET FOR_AVX512
#define BYTES 64
#define POSITIVE(words) _mm512_cmpgt_epi16_mask((__m512i)(words), _mm512_setzero_si512())
#include "ai/neural/forward_kernel.h" /* NOLINT(readability-duplicate-include) */
#endif

void forward_scores(Vectors vectors, const Network *network, const Features *features,
                    float scores[USUAL_COLOURS]) {
    switch (vectors) {
#ifdef HAS_WIDE_VECTORS
    case VECTORS_AVX512:
        forward_avx512(network, features, scores);
        break;
    case VECTORS_AVX2:
        forward_avx2(network, features, scores);
        break;
#endif
    default:
        forward_portable(network, features, scores);
    }
}
