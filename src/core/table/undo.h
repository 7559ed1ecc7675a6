/* What "undo" takes back. */
#pragma once

#include "core/table/table.h"

typedef struct {
    ColourSet movers;  /* Their last move goes, with all that came after it. */
    bool choices_only; /* Forced moves are skipped. */
    bool real_die;     /* One thing goes at a time: a mover's move, or a typed roll. */
} Undo;

bool undo_is_possible(const Table *table, Undo undo);

/* False if there is nothing to take back, or memory runs out. */
bool undo_apply(Table *table, Undo undo);
