/* The layers for one width of vector. forward.c includes this once for each, having defined:
 *   KERNEL, TARGET    the function's name and its attribute
 *   BYTES             the width
 *   POSITIVE(words)   a bit for each 16-bit lane above zero */

TARGET static void KERNEL(const Network *network, const Features *features,
                          float scores[USUAL_COLOURS]) {
    /* The sums are unsigned, so that no weights file can make them overflow. */
    typedef uint16_t Words __attribute__((vector_size(BYTES), may_alias));
    typedef float Floats __attribute__((vector_size(BYTES), may_alias));
    typedef int32_t Masks __attribute__((vector_size(BYTES)));
    enum {
        WORDS = BYTES / sizeof(uint16_t),
        FLOATS = BYTES / sizeof(float),
        WORD_VECTORS = FIRST_LAYER / WORDS,
        FLOAT_VECTORS = SECOND_LAYER / FLOATS,
        /* So many sums at a time stay in registers. */
        WORD_BLOCK = WORD_VECTORS < 12 ? WORD_VECTORS : 12,
        FLOAT_BLOCK = FLOAT_VECTORS < 8 ? FLOAT_VECTORS : 8,
    };

    alignas(BYTES) int16_t first[FIRST_LAYER];
    uint64_t firing[FIRST_LAYER / 64] = {0};
    for (int block = 0; block < WORD_VECTORS; block += WORD_BLOCK) {
        Words sums[WORD_BLOCK] = {0};
        for (int i = 0; i < features->count; i++) {
            const Words *row = (const Words *)network->first[features->on[i]] + block;
            UNROLLED for (int v = 0; v < WORD_BLOCK; v++) {
                sums[v] += row[v];
            }
        }
        UNROLLED for (int v = 0; v < WORD_BLOCK; v++) {
            int unit = (block + v) * WORDS;
            *(Words *)&first[unit] = sums[v];
            firing[unit / 64] |= (uint64_t)POSITIVE(sums[v]) << unit % 64;
        }
    }

    /* Converted all at once, so that the rows below do not each wait for a conversion. */
    alignas(BYTES) float levels[FIRST_LAYER];
    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        levels[unit] = first[unit];
    }

    /* Most units are silent, and their rows are skipped. */
    alignas(BYTES) float second[SECOND_LAYER];
    for (int block = 0; block < FLOAT_VECTORS; block += FLOAT_BLOCK) {
        Floats sums[FLOAT_BLOCK];
        UNROLLED for (int v = 0; v < FLOAT_BLOCK; v++) {
            sums[v] = ((const Floats *)network->second_bias)[block + v];
        }
        for (int word = 0; word < FIRST_LAYER / 64; word++) {
            for (uint64_t left = firing[word]; left != 0; left &= left - 1) {
                int unit = 64 * word + __builtin_ctzll(left);
                const Floats *row = (const Floats *)network->second[unit] + block;
                float level = levels[unit];
                UNROLLED for (int v = 0; v < FLOAT_BLOCK; v++) {
                    sums[v] += row[v] * level;
                }
            }
        }
        UNROLLED for (int v = 0; v < FLOAT_BLOCK; v++) {
            ((Floats *)second)[block + v] = (Floats)((Masks)sums[v] & (sums[v] > 0));
        }
    }
    output_layer(network, second, scores);
}

#undef KERNEL
#undef TARGET
#undef BYTES
#undef POSITIVE
