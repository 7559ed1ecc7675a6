/* Checking a record's dice against its secret, and the secret against its commitment. */
#pragma once

#include "core/dice/dice.h"
#include "core/record/record.h"
#include "core/rules/opening.h"

enum {
    WITNESS_SALTS = 16, /* A join that is repeated sends a new one. */
    WITNESS_OPENING_SIZE = MAX_OPENING_ROLLS + 1,
};

/* What a device saw and sent for one game. A server cannot rewrite this. All zeros is nothing. */
typedef struct {
    SecretHex commit; /* As it was first shown. */
    bool late;        /* The game had begun by then. */
    bool from_device; /* The room took the game over from a device, along with its secret. */
    SecretHex salts[WITNESS_SALTS];     /* Sent after the commitment was shown. */
    char opening[WITNESS_OPENING_SIZE]; /* The rolls for who starts, as digits: "3553". */
    size_t rolls;                       /* How many were played. */
} Witness;

typedef enum {
    FINDING_MATCH,
    FINDING_TYPED,    /* This and the next three are unverifiable, which is no accusation. */
    FINDING_NEW_DICE, /* The game went on from a record that lacked its secret. */
    FINDING_NO_SECRET,
    FINDING_NO_COMMIT,
    FINDING_WRONG_SECRET, /* It does not fit the record's commitment. */
    FINDING_OTHER_COMMIT, /* It does not fit the one that the witness saw. */
    FINDING_WRONG_DIE,
    FINDING_WRONG_OPENING, /* A roll for who starts that the witness saw. */
    FINDING_MISSING_ROLLS, /* The witness saw more. */
    FINDING_COUNT,
} Finding;

/* What the witness knows of the seal, and so how much a match is worth. */
typedef enum {
    SEAL_UNSEEN,      /* Not before the game, at least. */
    SEAL_FROM_DEVICE, /* The device that began the game knew the secret. */
    SEAL_SEEN,
    SEAL_SALT_DROPPED, /* Seen, but none of the witness's salts is among the record's. */
    SEAL_SALTED,       /* One salt is enough to spoil any prepared dice. */
    SEAL_COUNT,
} Seal;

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
    Seal seal;
} Proof;

/* `witness` is NULL for a record by itself. */
Proof proof_check(const Record *record, const Witness *witness);

/* As record_read. A changed die usually makes its move or a later one illegal, and then the problem
 * names that die's roll. */
bool proof_read_record(const char *bytes, size_t size, Record *record, Problem *problem);

static inline bool proof_is_unverifiable(const Proof *proof) {
    return proof->finding >= FINDING_TYPED && proof->finding <= FINDING_NO_COMMIT;
}

static inline bool proof_is_mismatch(const Proof *proof) {
    return proof->finding != FINDING_MATCH && !proof_is_unverifiable(proof);
}
