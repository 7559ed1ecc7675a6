/* The static site: the page, marked as having no server. */
#pragma once

#include "base/embedded.h"
#include "browser/assets/page.h"

typedef struct {
    EmbeddedFile *files; /* The service worker is the last. */
    size_t count;
    Page page;
    PageBytes index;
} Site;

/* False in a program that was built without the WebAssembly tools. */
bool site_is_built_in(void);

/* False, with nothing to close, if memory ran out. */
bool site_open(Site *site);
void site_close(Site *site);

/* Writes into a folder that is new, is empty, or holds only what this wrote before. Any other is
 * refused and left as it is. */
bool site_write(const Site *site, const char *folder, Problem *problem);
