/* From a SQLite file to PostgreSQL. */
#pragma once

#include "base/problem.h"

typedef struct {
    size_t rooms;
    size_t already_there; /* These were left as PostgreSQL has them. */
} StoreCopied;

/* Copies all of the file's rooms or none. No server may be using the file. */
bool store_copy(const char *path, const char *url, StoreCopied *copied, Problem *problem);
