/* What cmake/page.cmake builds into the program, private to this folder. */
#pragma once

#include "base/embedded.h"

extern const EmbeddedFiles PAGE_FILES;
/* What only the static site has: packaging/site, and the WebAssembly modules. */
extern const EmbeddedFiles SITE_FILES;

/* An English message that the scripts translate. */
typedef struct {
    const char *one;
    const char *many; /* NULL unless it has plural forms. */
} EmbeddedMessage;

extern const EmbeddedMessage EMBEDDED_MESSAGES[];
extern const size_t EMBEDDED_MESSAGE_COUNT;
