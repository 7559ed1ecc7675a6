/* What there is to say on opening a record. Each front end puts it in its own words. */
#pragma once

#include "core/dice/proof.h"

typedef struct {
    Proof proof;      /* To be told if it is a mismatch. */
    bool new_dice;    /* To be told if the game goes on. */
    Seat unknown_bot; /* With one, it can only be watched. SEAT_EMPTY if there is none. */
} RecordNotes;

/* `witness` is as for proof_check. */
RecordNotes record_notes(const Record *record, const Witness *witness);
