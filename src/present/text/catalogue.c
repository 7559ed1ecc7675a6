#include "present/text/catalogue.h"

#include <stdint.h>
#include <string.h>

/* The header gives the number of messages and the offsets of two tables, of originals and of
 * translations. An entry is a length and an offset, and the originals are sorted. */
enum {
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16,
    ENTRY_SIZE = 8,
    OFFSET_IN_ENTRY = 4
};

static size_t number_at(const unsigned char *catalogue, size_t offset) {
    size_t number = 0;
    for (size_t byte = sizeof(uint32_t); byte > 0; byte--) {
        number = number << 8 | catalogue[offset + byte - 1];
    }
    return number;
}

static size_t entry_at(const unsigned char *catalogue, size_t table_at, size_t index) {
    return number_at(catalogue, table_at) + index * ENTRY_SIZE;
}

static const char *string_of(const unsigned char *catalogue, size_t entry) {
    return (const char *)catalogue + number_at(catalogue, entry + OFFSET_IN_ENTRY);
}

/* A plural's forms follow one another, each terminated. */
static const char *form_of(const unsigned char *catalogue, size_t entry, int form) {
    const char *text = string_of(catalogue, entry);
    const char *end = text + number_at(catalogue, entry);
    for (; form > 0 && text < end; form--) {
        text += strlen(text) + 1;
    }
    return text < end ? text : NULL;
}

const char *catalogue_find(const char *name, const char *english, int form) {
    const unsigned char *catalogue = embedded_find(&CATALOGUES, name)->data;
    size_t low = 1; /* The first entry is the catalogue's own header, under the empty string. */
    size_t high = number_at(catalogue, COUNT_AT);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order =
            strcmp(english, string_of(catalogue, entry_at(catalogue, ORIGINALS_AT, middle)));
        if (order == 0) {
            return form_of(catalogue, entry_at(catalogue, TRANSLATIONS_AT, middle), form);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}
