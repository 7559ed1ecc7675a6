/* Checking a record's dice against its secret, and the secret against its commitment. */
#pragma once

#include "core/dice/dice.h"
#include "core/record/record.h"

/* What a device in a room saw and sent for one game. The server cannot rewrite this. */
typedef struct {
    SecretHex commit;                          /* As shown before the game; or empty. */
    char salts[COLOUR_COUNT][SECRET_HEX_SIZE]; /* Sent after that; or empty. */
} Witness;

typedef enum {
    FINDING_MATCH,
    FINDING_TYPED, /* This and the next two are unverifiable, which is no accusation. */
    FINDING_NO_SECRET,
    FINDING_NO_COMMIT,
    FINDING_WRONG_SECRET, /* It does not fit the record's commitment. */
    FINDING_OTHER_COMMIT, /* It does not fit the one that the witness saw. */
    FINDING_WRONG_DIE,
    FINDING_COUNT,
} Finding;

typedef struct {
    size_t roll; /* From 1. */
    Colour colour;
    int recorded;
    int expected;
} WrongDie;

typedef struct {
    Finding finding;
    size_t rolls; /* A roll that waits for its move counts. */
    size_t undos;
    size_t wrong_count;
    WrongDie first_wrong;
    /* Who wins the roll for who starts; COLOUR_NONE without a good secret, or from a set position.
     * A record does not say whether that roll was made, so another starter proves nothing. */
    Colour rolled_first;
    bool commit_seen;
    bool salt_sent;
    bool salt_used; /* One of the witness's is among the record's. */
} Proof;

/* `witness` is NULL outside a room. */
Proof proof_check(const Record *record, const Witness *witness);

static inline bool proof_is_unverifiable(const Proof *proof) {
    return proof->finding >= FINDING_TYPED && proof->finding <= FINDING_NO_COMMIT;
}
