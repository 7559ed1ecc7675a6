#include "browser/assets/site.h"

#include "browser/assets/embedded.h"
#include "browser/assets/version.h"

#include <stdlib.h>
#include <string.h>

/* A static host sends no policy of ours, so the page carries its own. */
#define HEAD_OF_SITE                                                                               \
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "                  \
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; child-src 'self'; "                  \
    "frame-src 'none'; style-src 'self'; img-src 'self'; "                                         \
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'\" />\n    "

bool site_is_built_in(void) {
    return embedded_find(&PAGE_FILES, "covece.wasm") != NULL;
}

/* The site's only difference from the served page. */
static void write_index(FILE *out, const Page *page) {
    const char *source = (const char *)page_find(page, "/")->plain.data;
    const char *attributes = strstr(source, "<html") + strlen("<html");
    const char *title = strstr(source, "<title");
    fprintf(out, "%.*s data-offline", (int)(attributes - source), source);
    fprintf(out, "%.*s%s%s", (int)(title - attributes), attributes, HEAD_OF_SITE, title);
}

bool site_open(Site *site) {
    *site = (Site){0};
    if (!page_open(&site->page)) {
        return false;
    }
    site->files = calloc(site->page.count, sizeof *site->files);
    if (site->files == NULL || !page_write_bytes(&site->page, write_index, &site->index)) {
        site_close(site);
        return false;
    }
    for (size_t i = 0; i < site->page.count; i++) {
        const PageFile *file = &site->page.files[i];
        PageBytes bytes = strcmp(file->path, INDEX) == 0 ? site->index : file->plain;
        if (strcmp(file->path, PAGE_PREVIEW) != 0) {
            site->files[site->count++] = (EmbeddedFile){file->address, bytes.data, bytes.size};
        }
    }
    return true;
}

void site_close(Site *site) {
    page_close(&site->page);
    free(site->files);
    free((void *)site->index.data);
    *site = (Site){0};
}
