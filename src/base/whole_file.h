/* Files that are read and replaced whole, and that the caller understands. A problem from here
 * does not name the file. */
#pragma once

#include "base/problem.h"

/* The bytes, for the caller to free, or NULL. */
void *whole_file_read(const char *path, size_t *size, Problem *problem);

/* A file that is locked against other copies of the program for as long as it is open. */
typedef struct WholeFile WholeFile;

/* A file that does not exist is created empty, and removed again unless it is written. */
WholeFile *whole_file_open(const char *path, Problem *problem);

bool whole_file_is_empty(const WholeFile *whole);

/* Replaces the file durably, or leaves it as it was. */
bool whole_file_write(WholeFile *whole, const void *bytes, size_t size, Problem *problem);

/* Takes NULL too. */
void whole_file_close(WholeFile *whole);
