/* index.html as it is served, at home or at a room's address: with what a messenger shows of the
 * link. */
#include "browser/assets/page.h"
#include "present/text/narration.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As web/js/app/language.js chooses. Browsers list the languages with the most wanted first. */
Language page_language(const char *accept_language, Language usual) {
    Language language = usual;
    for (const char *tag = accept_language; tag != NULL; tag = strchr(tag, ',')) {
        tag += strspn(tag, ", ");
        if (language_from_browser(tag, &language)) {
            break;
        }
    }
    return language;
}

static void write_property(FILE *out, const char *property, const char *content) {
    fprintf(out, "<meta property=\"og:%s\" content=\"", property);
    for (const char *at = content; *at != '\0'; at++) {
        if (strchr("&<>\"'", *at) != NULL) {
            fprintf(out, "&#%d;", *at);
        } else {
            fputc(*at, out);
        }
    }
    fputs("\" />\n    ", out);
}

static void write_preview(FILE *out, const PagePreview *preview) {
    Text names = {""};
    for (size_t i = 0; i < preview->name_count; i++) {
        text_append(&names, ", ", preview->names[i]);
    }
    Text title = text_of(narrate_title(preview->language));
    if (preview->name_count > 0) {
        text_append(&title, " · ", names.text);
    }
    write_property(out, "type", "website");
    write_property(out, "url", text_format("%s%s", preview->home, preview->path).text);
    write_property(out, "title", title.text);
    write_property(
        out, "description",
        tr(preview->language, "Come and play! It opens in the browser, with nothing to install."));
    write_property(out, "image", text_format("%s/" PAGE_PREVIEW, preview->home).text);
}

/* What a link of the page begins with, to lead from `path` to the page's own folder. */
static Text way_home(const char *path) {
    Text way = {""};
    for (const char *at = strchr(path + 1, '/'); at != NULL; at = strchr(at + 1, '/')) {
        text_append(&way, "", "../");
    }
    return way.text[0] != '\0' ? way : text_of("./");
}

char *page_with_preview(const Page *page, const PagePreview *preview) {
    const PageFile *index = page_find(page, "/");
    char *html = NULL;
    size_t size = 0;
    FILE *out = index != NULL ? open_memstream(&html, &size) : NULL;
    if (out == NULL) {
        return NULL;
    }
    const char *source = (const char *)index->plain.data;
    const char *title = strstr(source, "<title");
    for (const char *at = source; *at != '\0'; at++) {
        if (at == title) {
            write_preview(out, preview);
        }
        fputc(*at, out);
        if (strncmp(at, "\"./", strlen("\"./")) == 0) {
            fputs(way_home(preview->path).text, out);
            at += strlen("./");
        }
    }
    bool failed = ferror(out) != 0;
    if (fclose(out) != 0 || failed) {
        free(html);
        return NULL;
    }
    return html;
}
