#include "browser/wasm/sha256.h"

#include <string.h>

enum {
    BLOCK_BYTES = 64,
    BLOCK_WORDS = 16,
    LENGTH_BYTES = 8,
    STATE_WORDS = 8,
    ROUNDS = 64,
    INNER_PAD = 0x36,
    OUTER_PAD = 0x5c,
};

typedef struct {
    uint32_t state[STATE_WORDS];
    uint32_t block[BLOCK_WORDS]; /* Big-endian; bytes are shifted in. */
    uint64_t size;
} Sha256;

/* The fractions of the first primes' square roots, and of their cube roots. */
static const Sha256 EMPTY = {.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f,
                                       0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
static const uint32_t ROUND_CONSTANTS[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t rotated(uint32_t word, int bits) {
    return word >> bits | word << (32 - bits);
}

static void expand(const uint32_t block[BLOCK_WORDS], uint32_t schedule[ROUNDS]) {
    memcpy(schedule, block, BLOCK_BYTES);
    for (int i = BLOCK_WORDS; i < ROUNDS; i++) {
        uint32_t early = schedule[i - 15];
        uint32_t late = schedule[i - 2];
        uint32_t sigma0 = rotated(early, 7) ^ rotated(early, 18) ^ early >> 3;
        uint32_t sigma1 = rotated(late, 17) ^ rotated(late, 19) ^ late >> 10;
        schedule[i] = schedule[i - 16] + sigma0 + schedule[i - 7] + sigma1;
    }
}

static void compress(Sha256 *hash) {
    /* The standard's names for the working variables. */
    enum {
        A,
        B,
        C,
        D,
        E,
        F,
        G,
        H
    };
    uint32_t schedule[ROUNDS];
    expand(hash->block, schedule);
    uint32_t work[STATE_WORDS];
    memcpy(work, hash->state, sizeof work);
    for (int i = 0; i < ROUNDS; i++) {
        uint32_t sum0 = rotated(work[A], 2) ^ rotated(work[A], 13) ^ rotated(work[A], 22);
        uint32_t sum1 = rotated(work[E], 6) ^ rotated(work[E], 11) ^ rotated(work[E], 25);
        uint32_t choice = (work[E] & work[F]) ^ (~work[E] & work[G]);
        uint32_t majority = (work[A] & work[B]) ^ (work[A] & work[C]) ^ (work[B] & work[C]);
        uint32_t mixed = work[H] + sum1 + choice + ROUND_CONSTANTS[i] + schedule[i];
        memmove(&work[B], &work[A], sizeof work - sizeof work[H]);
        work[E] += mixed;
        work[A] = mixed + sum0 + majority;
    }
    for (int i = 0; i < STATE_WORDS; i++) {
        hash->state[i] += work[i];
    }
}

static void add_byte(Sha256 *hash, uint8_t byte) {
    uint32_t *word = &hash->block[hash->size % BLOCK_BYTES / sizeof *word];
    *word = *word << 8 | byte;
    if (++hash->size % BLOCK_BYTES == 0) {
        compress(hash);
    }
}

static void add(Sha256 *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        add_byte(hash, ((const uint8_t *)bytes)[i]);
    }
}

static Secret finish(Sha256 *hash) {
    uint64_t bits = 8 * hash->size;
    add_byte(hash, 0x80);
    while (hash->size % BLOCK_BYTES != BLOCK_BYTES - LENGTH_BYTES) {
        add_byte(hash, 0);
    }
    for (int byte = LENGTH_BYTES - 1; byte >= 0; byte--) {
        add_byte(hash, (uint8_t)(bits >> 8 * byte));
    }
    Secret digest;
    for (int i = 0; i < SECRET_BYTES; i++) {
        digest.bytes[i] = (uint8_t)(hash->state[i / 4] >> 8 * (3 - i % 4));
    }
    return digest;
}

Secret sha256_of(const void *bytes, size_t size) {
    Sha256 hash = EMPTY;
    add(&hash, bytes, size);
    return finish(&hash);
}

static Sha256 begin_with_key(const Secret *key, uint8_t pad) {
    Sha256 hash = EMPTY;
    for (int i = 0; i < BLOCK_BYTES; i++) {
        add_byte(&hash, i < SECRET_BYTES ? key->bytes[i] ^ pad : pad);
    }
    return hash;
}

Secret sha256_hmac(const Secret *key, const char *first, const char *second) {
    Sha256 inner = begin_with_key(key, INNER_PAD);
    add(&inner, first, strlen(first));
    add(&inner, second, strlen(second));
    Secret digest = finish(&inner);
    Sha256 outer = begin_with_key(key, OUTER_PAD);
    add(&outer, digest.bytes, SECRET_BYTES);
    return finish(&outer);
}
