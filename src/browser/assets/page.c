#include "browser/assets/page.h"

#include "ai/neural/network.h"
#include "browser/assets/boards.h"
#include "browser/assets/embedded.h"
#include "browser/assets/texts.h"
#include "browser/assets/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    TEXT_FILES_A_LANGUAGE = 3, /* Two catalogues and a rulebook. */
    WEIGHTS_FILES = NETWORK_KINDS,
    BOARDS_FILES = 1,
    GZIP_WINDOW_BITS = MAX_WBITS + 16
};

static const char *type_of(const char *path) {
    static const struct {
        const char *ending;
        const char *type;
    } TYPES[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".wasm", "application/wasm"},
        {".bin", "application/x-covece-weights"},
        {".png", "image/png"},
    };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < sizeof TYPES / sizeof TYPES[0]; i++) {
        if (strcmp(ending, TYPES[i].ending) == 0) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

/* Empty unless it comes out smaller. That also covers a lack of memory: the plain bytes will do. */
static PageBytes gzip(PageBytes plain) {
    z_stream stream = {.next_in = plain.data, .avail_in = (uInt)plain.size};
    if (plain.size == 0 || deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                                        MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        return (PageBytes){0};
    }
    unsigned char *data = malloc(plain.size);
    stream.next_out = data;
    stream.avail_out = (uInt)plain.size - 1;
    bool smaller = data != NULL && deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    if (!smaller) {
        free(data);
        return (PageBytes){0};
    }
    return (PageBytes){data, stream.total_out};
}

PageBytes page_gzip(PageFile *file) {
    if (!file->has_tried_gzip) {
        file->gzipped = gzip(file->plain);
        file->has_tried_gzip = true;
    }
    return file->gzipped;
}

PageFile page_file_of(const char *path, PageBytes plain) {
    PageFile file = {.type = type_of(path), .plain = plain};
    snprintf(file.path, sizeof file.path, "%.*s", PAGE_PATH_SIZE - 1, path);
    memcpy(file.address, file.path, sizeof file.address);
    snprintf(file.etag, sizeof file.etag, "W/\"%zx-%08lx\"", plain.size,
             crc32(0, plain.data, (uInt)plain.size));
    return file;
}

static void add_file(Page *page, const char *path, PageBytes plain) {
    page->files[page->count++] = page_file_of(path, plain);
}

/* Takes `json` over. */
static bool add_json(Page *page, const char *path, JsonWriter *json) {
    if (json->failed) {
        writer_release(json);
        return false;
    }
    add_file(page, path, (PageBytes){(const unsigned char *)json->text, json->size});
    return true;
}

static bool add_boards(Page *page) {
    JsonWriter json = {0};
    boards_write(&json);
    return add_json(page, "boards.json", &json);
}

static Text text_path(const char *folder, Language language) {
    return text_format("%s/%s.json", folder, language_code(language));
}

static bool add_catalogue(Page *page, Language language, const CataloguePart *parts,
                          CataloguePart part) {
    JsonWriter json = {0};
    texts_write_catalogue(&json, language, parts, part);
    const char *folder = part == CATALOGUE_FIRST ? "lang/first" : "lang/later";
    return add_json(page, text_path(folder, language).text, &json);
}

static bool add_rulebook(Page *page, Language language) {
    JsonWriter json = {0};
    texts_write_rulebook(&json, language);
    return add_json(page, text_path("rulebook", language).text, &json);
}

static bool add_texts(Page *page) {
    CataloguePart *parts = texts_split_catalogue();
    bool added = parts != NULL;
    for (Language language = 0; added && language < LANGUAGE_COUNT; language++) {
        if (language != LANGUAGE_ENGLISH) {
            added = add_catalogue(page, language, parts, CATALOGUE_LATER) &&
                    add_catalogue(page, language, parts, CATALOGUE_FIRST);
        }
        added = added && add_rulebook(page, language);
    }
    free(parts);
    return added;
}

bool page_write_bytes(const Page *page, PageWriter *write, PageBytes *bytes) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) {
        return false;
    }
    write(out, page);
    bool failed = ferror(out) != 0;
    if (fclose(out) != 0 || failed) {
        free(text);
        return false;
    }
    *bytes = (PageBytes){(const unsigned char *)text, size};
    return true;
}

static bool add_written(Page *page, const char *path, PageWriter *write) {
    PageBytes bytes;
    if (!page_write_bytes(page, write, &bytes)) {
        return false;
    }
    add_file(page, path, bytes);
    return true;
}

static bool add_files(Page *page) {
    for (size_t i = 0; i < PAGE_FILES.count; i++) {
        const EmbeddedFile *file = &PAGE_FILES.files[i];
        add_file(page, file->path, (PageBytes){file->data, file->size});
    }
    if (page_find(page, "/covece.wasm") != NULL) {
        for (NetworkKind kind = 0; kind < NETWORK_KINDS; kind++) {
            add_file(page, network_file_name(kind),
                     (PageBytes){(const void *)network_built_in_of(kind), sizeof(Network)});
        }
    }
    page->embedded_count = page->count;
    if (!add_texts(page) || !add_boards(page)) {
        return false;
    }
    version_name_files(page);
    return add_written(page, INDEX, version_write_index) &&
           add_written(page, SERVICE_WORKER, version_write_service_worker);
}

bool page_open(Page *page) {
    size_t most = PAGE_FILES.count + WEIGHTS_FILES + BOARDS_FILES + PAGE_TEMPLATES.count +
                  (size_t)TEXT_FILES_A_LANGUAGE * LANGUAGE_COUNT;
    *page = (Page){.files = calloc(most, sizeof(PageFile))};
    if (page->files == NULL || !add_files(page)) {
        page_close(page);
        return false;
    }
    return true;
}

void page_close(Page *page) {
    for (size_t i = 0; i < page->count; i++) {
        if (i >= page->embedded_count) {
            free((void *)page->files[i].plain.data);
        }
        free((void *)page->files[i].gzipped.data);
    }
    free(page->files);
    *page = (Page){0};
}

PageFile *page_find(const Page *page, const char *path) {
    if (path[0] != '/') {
        return NULL;
    }
    const char *name = path[1] == '\0' ? INDEX : path + 1;
    for (size_t i = 0; i < page->count; i++) {
        if (strcmp(name, page->files[i].address) == 0 || strcmp(name, page->files[i].path) == 0) {
            return &page->files[i];
        }
    }
    return NULL;
}

bool page_is_versioned(const char *path) {
    return strncmp(path, "/" VERSIONS_FOLDER, strlen("/" VERSIONS_FOLDER)) == 0;
}
