#include "browser/assets/version.h"

#include "ai/neural/network.h"
#include "browser/assets/embedded.h"
#include "core/dice/hashes.h"

#include <string.h>

static Secret hash_with(const Secret *hash, const char *path, const void *data, size_t size) {
    Secret digest = hash_of(data, size);
    return hash_keyed(hash, path, secret_to_hex(&digest).text);
}

/* The icons and the manifest stay where an installed app and a messenger look for them. */
static bool is_versioned(const PageFile *file) {
    return strstr(file->type, "image/") == NULL && strstr(file->type, "manifest") == NULL;
}

void version_name_files(Page *page) {
    Secret hash = {0};
    for (size_t i = 0; i < PAGE_TEMPLATES.count; i++) {
        const EmbeddedFile *file = &PAGE_TEMPLATES.files[i];
        hash = hash_with(&hash, file->path, file->data, file->size);
    }
    for (size_t i = 0; i < page->count; i++) {
        const PageFile *file = &page->files[i];
        hash = hash_keyed(&hash, file->path, file->etag);
    }
    snprintf(page->version, sizeof page->version, "%.*s", PAGE_VERSION_DIGITS,
             secret_to_hex(&hash).text);
    for (size_t i = 0; i < page->count; i++) {
        PageFile *file = &page->files[i];
        if (is_versioned(file)) {
            Text address = text_format(VERSIONS_FOLDER "%s/%s", page->version, file->path);
            snprintf(file->address, sizeof file->address, "%.*s", PAGE_PATH_SIZE - 1, address.text);
        }
    }
}

/* A line has at most one link. It is left out if this build lacks the file, as it may the module.
 */
static void write_line(FILE *out, const Page *page, const char *line) {
    const char *link = strstr(line, "\"./");
    if (link == NULL) {
        fprintf(out, "%s\n", line);
        return;
    }
    const char *path = link + strlen("\".");
    int length = (int)strcspn(path, "\"");
    const PageFile *file = page_find(page, text_format("%.*s", length, path).text);
    if (file != NULL) {
        fprintf(out, "%.*s/%s%s\n", (int)(path - line), line, file->address, path + length);
    }
}

/* Where no script runs, none can choose a language, so a line with one of these comes in all. */
static bool write_notice(FILE *out, const char *line) {
    static const char *const NOTICES[] = {
        N_("This browser is too old for the game. It needs iOS 15, Chrome 90 or something newer."),
        N_("This game needs JavaScript."),
    };
    for (size_t i = 0; i < sizeof NOTICES / sizeof NOTICES[0]; i++) {
        if (strstr(line, NOTICES[i]) == NULL) {
            continue;
        }
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            fprintf(out, "<p lang=\"%s\">%s</p>\n", language_row(language)->tag,
                    tr(language, NOTICES[i]));
        }
        return true;
    }
    return false;
}

void version_write_index(FILE *out, const Page *page) {
    const char *rest = embedded_find(&PAGE_TEMPLATES, INDEX)->data;
    while (*rest != '\0') {
        int length = (int)strcspn(rest, "\n");
        Text line = text_format("%.*s", length, rest);
        if (!write_notice(out, line.text)) {
            write_line(out, page, line.text);
        }
        rest += length + (rest[length] == '\n');
    }
}

static bool is_in(const PageFile *file, const char *folder) {
    return strncmp(file->path, folder, strlen(folder)) == 0;
}

/* Only some games or languages need it, so it is kept once one has. English is the fallback. */
static bool is_on_demand(const PageFile *file) {
    return strcmp(file->path, network_file_name(NETWORK_SIX_AND_TEAMS)) == 0 ||
           is_in(file, "lang/") ||
           (is_in(file, "rulebook/") && strcmp(file->path, "rulebook/en.json") != 0);
}

static void write_list(FILE *out, const Page *page, const char *name, bool on_demand) {
    fprintf(out, "const %s = [\n", name);
    for (size_t i = 0; i < page->count; i++) {
        const PageFile *file = &page->files[i];
        if (strcmp(file->path, PAGE_PREVIEW) != 0 && is_on_demand(file) == on_demand) {
            /* Many hosts redirect index.html to its folder. */
            fprintf(out, "  './%s',\n", strcmp(file->path, INDEX) == 0 ? "" : file->address);
        }
    }
    fputs("];\n", out);
}

/* A browser updates the page when this file changes, which it does with any of the others. */
void version_write_service_worker(FILE *out, const Page *page) {
    fprintf(out, "const VERSION = '%s';\n", page->version);
    write_list(out, page, "FILES", false);
    write_list(out, page, "ON_DEMAND", true);
    fprintf(out, "\n%s", (const char *)embedded_find(&PAGE_TEMPLATES, SERVICE_WORKER)->data);
}
