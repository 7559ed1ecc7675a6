/* Files that are read and replaced whole, and that the caller understands. A problem from here
 * does not name the file. */
#pragma once

#include "rules/problem.h"

/* The bytes, for the caller to free, or NULL. */
void *whole_read(const char *path, size_t *size, Problem *problem);

/* A file that is locked against other copies of the program for as long as it is open. */
typedef struct Whole Whole;

/* A file that does not exist is created empty, and removed again unless it is written. */
Whole *whole_open(const char *path, Problem *problem);

bool whole_is_empty(const Whole *whole);

/* Replaces the file durably, or leaves it as it was. */
bool whole_write(Whole *whole, const void *bytes, size_t size, Problem *problem);

/* Takes NULL too. */
void whole_close(Whole *whole);
