/* A cache of which files are finished games, so that listing need not replay them again. Losing
 * it costs only time. Private to this folder. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Stands for one file as it is now: any change to the file changes its stamp. */
typedef uint64_t Stamp;

typedef struct {
    Stamp *stamps; /* Ascending, for the owner to free. */
    size_t count;
} Finished;

Finished finished_load(void);
bool finished_has(const Finished *finished, Stamp stamp);

/* Takes the stamps in any order. */
void finished_store(const Finished *finished);
