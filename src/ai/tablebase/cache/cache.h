/* The tables in the cache folder, as an oracle. A table is mapped when a position first needs it;
 * those of one and two pieces are made if they are missing. A bad file is never used or changed. */
#pragma once

#include "ai/neural/oracle.h"

typedef struct {
    const char *solve_command; /* How the user would start `covece solve`. */
    /* Told once of each table that cannot be used, on any thread, with the command to mend it. */
    void (*warn)(void *context, const char *path, const Problem *problem, const char *remedy);
    void *context;
} ShelfOptions;

typedef struct Shelf Shelf;

/* It touches no file yet. NULL without memory. */
Shelf *shelf_open(const ShelfOptions *options);
void shelf_close(Shelf *shelf);

/* NULL for NULL. */
const Oracle *shelf_oracle(const Shelf *shelf);
