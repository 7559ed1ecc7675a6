/* Part of kernel.h: random bytes, and the dice and choices that they stand for.
 *
 * Read as signed, a usable byte is one of -128..123. Which third of that range it lies in, and its
 * lowest two bits, are uniform and independent, because a third is 84 values, or 21 times 4. */
#pragma once

enum {
    BYTE_THIRD = 84,
    SECOND_THIRD_BEGINS = INT8_MIN + BYTE_THIRD,
    LAST_THIRD_BEGINS = SECOND_THIRD_BEGINS + BYTE_THIRD,
    UNUSABLE_BEGINS = LAST_THIRD_BEGINS + BYTE_THIRD,
};

typedef uint64_t Words __attribute__((vector_size(BYTES), may_alias));

typedef struct {
    Words a;
    Words b;
    Words c;
    Words counter;
} Sfc64;

INLINE Bytes next_bytes(Sfc64 *state) {
    Words result = state->a + state->b + state->counter;
    state->counter += 1;
    state->a = state->b ^ state->b >> 11;
    state->b = state->c + (state->c << 3);
    state->c = (state->c << 24 | state->c >> 40) + result;
    return (Bytes)result;
}

TARGET static void draw(Generators *generators, Noise noise[BATCH_ROUNDS]) {
    for (int part = 0; part < PARTS; part++) {
        Words *a = (Words *)generators->words[0] + part;
        Words *b = (Words *)generators->words[1] + part;
        Words *c = (Words *)generators->words[2] + part;
        Sfc64 state = {*a, *b, *c, (Words){0} + generators->counter};
        for (int round = 0; round < BATCH_ROUNDS; round++) {
            store(&noise[round].die, part, next_bytes(&state));
            store(&noise[round].choice, part, next_bytes(&state));
        }
        *a = state.a;
        *b = state.b;
        *c = state.c;
    }
    generators->counter += 2 * BATCH_ROUNDS;
}

INLINE Mask is_usable(Bytes noise) {
    return less(noise, all(UNUSABLE_BEGINS));
}

/* 0, 1 or 2. */
INLINE Bytes one_of_three(Bytes noise) {
    Bytes third = only(less(noise, all(LAST_THIRD_BEGINS)), all(1));
    return count_up(less(noise, all(SECOND_THIRD_BEGINS)), third);
}

INLINE Bytes die_of(Bytes noise) {
    Bytes third = one_of_three(noise);
    return third + third + (noise & 1) + 1;
}

/* 0..count-1, for a count of 1..4. */
INLINE Bytes one_of(Bytes count, Bytes noise) {
    return choose(equal(count, all(3)), one_of_three(noise), noise & (count - 1));
}
