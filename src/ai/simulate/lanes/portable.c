/* The kernel in the compiler's own vectors of 16 bytes, for any processor. */
#include "ai/simulate/lanes/batch.h"

#define KERNEL KERNEL_PORTABLE
#define TARGET
#define BYTES 16
#define INLINE __attribute__((always_inline)) static inline

#include "ai/simulate/lanes/byte_masks.h"

INLINE Bytes choose(Mask mask, Bytes yes, Bytes no) {
    return no ^ (mask & (yes ^ no));
}

INLINE void put_in_order(Bytes *low, Bytes *high) {
    Bytes change = less(*high, *low) & (*low ^ *high);
    *low ^= change;
    *high ^= change;
}

#include "ai/simulate/lanes/kernel.h"
