/* What cmake/embed_page.cmake takes from web/, private to this folder. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const unsigned char *data; /* Terminated, beyond its size. */
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile EMBEDDED_FILES[];
extern const size_t EMBEDDED_FILE_COUNT;

/* An English message that the scripts translate. */
typedef struct {
    const char *one;
    const char *many; /* NULL unless it has plural forms. */
} EmbeddedMessage;

extern const EmbeddedMessage EMBEDDED_MESSAGES[];
extern const size_t EMBEDDED_MESSAGE_COUNT;
