#include "browser/assets/site.h"

#include "browser/assets/embedded.h"
#include "core/dice/hashes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INDEX "index.html"
#define SERVICE_WORKER "service-worker.js"

/* A static host sends no policy of ours, so the page carries its own. */
#define HEAD_OF_SITE                                                                               \
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "                  \
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; child-src 'self'; frame-src "        \
    "'none'; style-src 'self'; img-src 'self'; "                                                   \
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'\" />\n"          \
    "    <link rel=\"manifest\" href=\"./manifest.webmanifest\" />\n    "

enum {
    VERSION_DIGITS = 16
};

bool site_is_built_in(void) {
    return embedded_find(&PAGE_FILES, "covece.wasm") != NULL;
}

static void write_index(FILE *out, const Site *site) {
    const char *source = (const char *)page_find(&site->page, "/")->plain.data;
    const char *attributes = strstr(source, "<html") + strlen("<html");
    const char *title = strstr(source, "<title");
    fprintf(out, "%.*s data-offline", (int)(attributes - source), source);
    fprintf(out, "%.*s%s%s", (int)(title - attributes), attributes, HEAD_OF_SITE, title);
}

static Secret version_with(const Secret *version, const EmbeddedFile *file) {
    Secret digest = hash_of(file->data, file->size);
    return hash_keyed(version, file->path, secret_to_hex(&digest).text);
}

/* A browser updates the site when this file changes, so it changes with any of the others. */
static void write_service_worker(FILE *out, const Site *site) {
    const EmbeddedFile *script = embedded_find(&SITE_FILES, SERVICE_WORKER);
    Secret version = version_with(&(Secret){0}, script);
    fputs("const FILES = [\n", out);
    for (size_t i = 0; i < site->count; i++) {
        const EmbeddedFile *file = &site->files[i];
        version = version_with(&version, file);
        /* Many hosts redirect index.html to its folder. */
        fprintf(out, "  './%s',\n", strcmp(file->path, INDEX) == 0 ? "" : file->path);
    }
    fprintf(out, "];\nconst VERSION = '%.*s';\n\n", VERSION_DIGITS, secret_to_hex(&version).text);
    fwrite(script->data, 1, script->size, out);
}

static bool add_written(Site *site, const char *path, char **text,
                        void (*write)(FILE *out, const Site *site)) {
    size_t size = 0;
    FILE *out = open_memstream(text, &size);
    if (out == NULL) {
        return false;
    }
    write(out, site);
    bool failed = ferror(out) != 0;
    if (fclose(out) != 0 || failed) {
        return false;
    }
    site->files[site->count++] = (EmbeddedFile){path, *text, size};
    return true;
}

static bool add_files(Site *site) {
    for (size_t i = 0; i < site->page.count; i++) {
        const PageFile *file = &site->page.files[i];
        /* The preview is for a room's link. */
        if (strcmp(file->path, INDEX) != 0 && strcmp(file->path, "preview.png") != 0) {
            site->files[site->count++] =
                (EmbeddedFile){file->path, file->plain.data, file->plain.size};
        }
    }
    for (size_t i = 0; i < SITE_FILES.count; i++) {
        if (strcmp(SITE_FILES.files[i].path, SERVICE_WORKER) != 0) {
            site->files[site->count++] = SITE_FILES.files[i];
        }
    }
    return add_written(site, INDEX, &site->index, write_index) &&
           add_written(site, SERVICE_WORKER, &site->service_worker, write_service_worker);
}

bool site_open(Site *site) {
    *site = (Site){0};
    if (!page_open(&site->page)) {
        return false;
    }
    site->files = calloc(1 + site->page.count + SITE_FILES.count, sizeof *site->files);
    if (site->files == NULL || !add_files(site)) {
        site_close(site);
        return false;
    }
    return true;
}

void site_close(Site *site) {
    page_close(&site->page);
    free(site->files);
    free(site->index);
    free(site->service_worker);
    *site = (Site){0};
}
