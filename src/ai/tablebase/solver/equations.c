#include "ai/tablebase/solver/equations.h"

#include "ai/neural/vectors.h"

#ifdef HAS_WIDE_VECTORS
#include <immintrin.h>
#endif

#define INLINED __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 24")

/* Calls `kernel` with a constant EquationRules for the large tablebases, so that its loops have no
 * tests. */
#define SPECIALISED(kernel, game, ...)                                                             \
    if ((game).pieces == 3 && (game).kept_bits == ~CAPTURE) {                                      \
        kernel((EquationRules){3, ~CAPTURE}, __VA_ARGS__);                                         \
    } else if ((game).pieces == MAX_PIECES) {                                                      \
        kernel((EquationRules){MAX_PIECES, (game).kept_bits}, __VA_ARGS__);                        \
    } else {                                                                                       \
        kernel(game, __VA_ARGS__);                                                                 \
    }

#define NAMED(name) name##_portable
#define TARGET
#define LANES 4
#define MAXIMUM(a, b) choose_portable((a) > (b), a, b)
#define MINIMUM(a, b) choose_portable((a) < (b), a, b)
#include "ai/tablebase/solver/equations_kernel.h"

static void copy_tiles_portable(const Tiles *tiles) {
    for (size_t tile = 0; tile < tiles->count; tile++) {
        size_t from = tile * tiles->from_step;
        size_t to = tile * tiles->to_step;
        for (size_t i = 0; i < PANEL; i++) {
            for (size_t j = 0; j < PANEL; j++) {
                Value value = tiles->turned ? tiles->from[j][from + i] : tiles->from[i][from + j];
                tiles->to[i][to + j] = tiles->inverted ? CERTAIN - (value & VALUE_BITS) : value;
            }
        }
    }
}

#ifdef HAS_WIDE_VECTORS
#define NAMED(name) name##_avx2
#define TARGET FOR_AVX2
#define LANES 8
#define MAXIMUM(a, b) (Ints_avx2) _mm256_max_epi32((__m256i)(a), (__m256i)(b))
#define MINIMUM(a, b) (Ints_avx2) _mm256_min_epi32((__m256i)(a), (__m256i)(b))
#include "ai/tablebase/solver/equations_kernel.h" /* NOLINT(readability-duplicate-include) */

/* Three rounds of interleaving: single lanes, pairs, and halves. */
FOR_AVX2 INLINED void transpose(__m256i rows[PANEL]) {
    __m256i singles[PANEL];
    __m256i pairs[PANEL];
    UNROLLED for (int i = 0; i < PANEL; i += 2) {
        singles[i] = _mm256_unpacklo_epi32(rows[i], rows[i + 1]);
        singles[i + 1] = _mm256_unpackhi_epi32(rows[i], rows[i + 1]);
    }
    UNROLLED for (int i = 0; i < PANEL / 2; i++) {
        int first = i / 2 * 4 + i % 2;
        pairs[2 * i] = _mm256_unpacklo_epi64(singles[first], singles[first + 2]);
        pairs[2 * i + 1] = _mm256_unpackhi_epi64(singles[first], singles[first + 2]);
    }
    UNROLLED for (int i = 0; i < PANEL / 2; i++) {
        rows[i] = _mm256_permute2x128_si256(pairs[i], pairs[i + 4], 0x20);
        rows[i + 4] = _mm256_permute2x128_si256(pairs[i], pairs[i + 4], 0x31);
    }
}

FOR_AVX2 static void copy_tiles_avx2(const Tiles *tiles) {
    for (size_t tile = 0; tile < tiles->count; tile++) {
        size_t from = tile * tiles->from_step;
        size_t to = tile * tiles->to_step;
        bool inverted = tiles->inverted;
        __m256i rows[PANEL];
        UNROLLED for (int i = 0; i < PANEL; i++) {
            rows[i] = _mm256_loadu_si256((const __m256i *)(tiles->from[i] + from));
        }
        if (tiles->turned) {
            transpose(rows);
        }
        UNROLLED for (int i = 0; i < PANEL; i++) {
            Ints_avx2 values = (Ints_avx2)rows[i];
            if (inverted) {
                values = CERTAIN - (values & VALUE_BITS);
            }
            *(Ints_avx2 *)(tiles->to[i] + to) = values;
        }
    }
}
#endif

const Equations *equations_for(bool portable) {
    static const Equations PORTABLE = {weigh_row_portable, solve_panel_portable,
                                       copy_tiles_portable};
#ifdef HAS_WIDE_VECTORS
    static const Equations AVX2 = {weigh_row_avx2, solve_panel_avx2, copy_tiles_avx2};
    if (!portable && vectors_widest() != VECTORS_PORTABLE) {
        return &AVX2;
    }
#else
    (void)portable;
#endif
    return &PORTABLE;
}
