/* What the player has changed in the history: names that are merged, and games that are removed.
 * They are lines of one file, which only grows, and apply in their order. */
#pragma once

#include "core/record/seat.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    EDIT_MERGE,
    EDIT_REMOVE,
    EDIT_RESTORE,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct {
    EditKind kind;
    uint64_t game; /* A PastGame's identity. */
    Seat name;     /* Counts as `into` from now on. Into itself, it is on its own again. */
    Seat into;
} Edit;

typedef struct {
    Edit *items; /* For the owner to free. */
    size_t count;
} Edits;

/* Lines that cannot be read are skipped. False when memory runs out. */
bool edits_load(Edits *edits);

bool edits_add(const Edit *edit, Problem *problem);

bool edits_remove_game(const Edits *edits, uint64_t identity);

/* The person whom `seat` counts as. */
Seat edits_person_of(const Edits *edits, const Seat *seat);
