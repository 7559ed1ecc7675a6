#include "base/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const EmbeddedFiles *embedded, const char *path) {
    for (size_t i = 0; i < embedded->count; i++) {
        if (strcmp(embedded->files[i].path, path) == 0) {
            return &embedded->files[i];
        }
    }
    return NULL;
}
