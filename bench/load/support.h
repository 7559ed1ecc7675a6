/* What every part of the load tool needs. */
#pragma once

#include <stddef.h>

/* On a clock that never goes back. */
double seconds_now(void);

/* Ends the program: a run that has gone wrong has no figures to give. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* realloc, which gives up when memory runs out. */
void *resize(void *memory, size_t size);

/* A new folder in TMPDIR. */
typedef struct {
    char path[1024];
} Scratch;

Scratch scratch_make(void);
void scratch_remove(const Scratch *scratch);

void allow_many_sockets(void);
