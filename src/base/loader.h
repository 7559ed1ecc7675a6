/* Shared libraries that are loaded only by the commands that need them. Linked as usual, a large
 * one would cost every game several megabytes. */
#pragma once

#include "base/problem.h"

/* The file of a library's major version: LIBRARY_FILE("curl", 4). */
#ifdef __APPLE__
#define LIBRARY_FILE(name, version) "lib" name "." #version ".dylib"
#else
#define LIBRARY_FILE(name, version) "lib" name ".so." #version
#endif

typedef struct {
    const char *name;
    void *pointer; /* To the function pointer that is to be set. */
} Import;

/* Sets every pointer, for as long as the program runs. After a failure none may be called. */
bool loader_import(const char *file, const Import *imports, size_t count, Problem *problem);
