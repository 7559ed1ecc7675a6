/* The browser's page: the files of web/, bundled and built into the program, and those that are
 * made from the catalogues and the rulebook. Nothing here knows a socket. */
#pragma once

#include "present/text/text.h"

#include <stdio.h>

/* The picture for a link. Only a messenger loads it. */
#define PAGE_PREVIEW "preview.png"

enum {
    PAGE_VERSION_DIGITS = 12,
    PAGE_PATH_SIZE = 96,
    PAGE_ETAG_SIZE = 32
};

typedef struct {
    const unsigned char *data;
    size_t size;
} PageBytes;

typedef struct {
    char path[PAGE_PATH_SIZE];    /* As it was built: "js/main.js". */
    char address[PAGE_PATH_SIZE]; /* As the page links to it: "app/VERSION/js/main.js". */
    const char *type;             /* For Content-Type. */
    char etag[PAGE_ETAG_SIZE];    /* With its quotes. It is weak, so it fits both encodings. */
    PageBytes plain;
    PageBytes gzipped; /* These two are page_gzip's. */
    bool has_tried_gzip;
} PageFile;

typedef struct {
    PageFile *files;
    size_t count;
    size_t embedded_count; /* The first files, whose plain bytes are the program's own. */
    char version[PAGE_VERSION_DIGITS + 1];
} Page;

/* A file of these bytes, which stay the caller's. Its `gzipped` are for the caller to free. */
PageFile page_file_of(const char *path, PageBytes plain);

/* Empty where that would save nothing. It is made at the first call, since compressing every file
 * would slow a server's start. */
PageBytes page_gzip(PageFile *file);

/* False if memory ran out. */
bool page_open(Page *page);
void page_close(Page *page);

/* The file at a request's path, such as "/", or NULL. A file is found by its address, and by its
 * path too, at which a page from before there were versions asks for its texts. */
PageFile *page_find(const Page *page, const char *path);

/* Whether the file at a request's path can never change. */
bool page_is_versioned(const char *path);

typedef void PageWriter(FILE *out, const Page *page);

/* The bytes are terminated, for the caller to free. False if memory ran out. */
bool page_write_bytes(const Page *page, PageWriter *write, PageBytes *bytes);

/* The language that an Accept-Language header, which may be NULL, asks for; or else `usual`. */
Language page_language(const char *accept_language, Language usual);

/* What a messenger shows of a link. */
typedef struct {
    Language language;
    const char *home;         /* "http://192.168.1.20:6644", or "https://example.org/covece". */
    const char *path;         /* Below that: "/", "/r/ID" or "/r/ID/". */
    const char *const *names; /* Of the people who are seated. */
    size_t name_count;
} PagePreview;

/* The HTML for that path, terminated, for the caller to free; NULL if memory ran out. */
char *page_with_preview(const Page *page, const PagePreview *preview);
