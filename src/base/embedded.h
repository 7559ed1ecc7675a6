/* Files that cmake/embed.cmake builds into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const void *data; /* Aligned for any type, and terminated beyond its size. */
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files;
    size_t count;
} EmbeddedFiles;

/* NULL if there is no such file. */
const EmbeddedFile *embedded_find(const EmbeddedFiles *embedded, const char *path);
