/* What cmake/page.cmake builds into the program, private to this folder. */
#pragma once

#include "base/embedded.h"

extern const EmbeddedFiles PAGE_FILES;
/* index.html and the service worker, which version.h completes. */
extern const EmbeddedFiles PAGE_TEMPLATES;

/* An English message that the scripts translate. */
typedef struct {
    const char *one;
    const char *many; /* NULL unless it has plural forms. */
} EmbeddedMessage;

extern const EmbeddedMessage EMBEDDED_MESSAGES[];
extern const size_t EMBEDDED_MESSAGE_COUNT;
