/* Which vector instructions this processor has. The program is built for any, and chooses here. */
#pragma once

typedef enum {
    VECTORS_PORTABLE, /* 16 bytes, as every processor of ours has. */
    VECTORS_AVX2,
    VECTORS_AVX512,
} Vectors;

#if defined(__x86_64__)
#define HAS_WIDE_VECTORS 1
#define FOR_AVX2 __attribute__((target("avx2,bmi,popcnt")))
#define FOR_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,bmi,popcnt")))
#endif

static inline Vectors vectors_widest(void) {
#ifdef HAS_WIDE_VECTORS
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return VECTORS_AVX512;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        return VECTORS_AVX2;
    }
#endif
    return VECTORS_PORTABLE;
}
