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
} FinishedCache;

FinishedCache finished_cache_load(void);
bool finished_cache_has(const FinishedCache *finished, Stamp stamp);

/* Takes the stamps in any order. */
void finished_cache_store(const FinishedCache *finished);
