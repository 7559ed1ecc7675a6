/* From what people and their word processors type to the notation. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    PLAIN_SIZE = 256,
};

/* What may stand between fields, besides spaces. Spreadsheets add the quotes. */
#define FIELD_SEPARATORS ",;\""

typedef struct {
    char text[PLAIN_SIZE];
    bool cut; /* It was longer than any notation is. */
} Plain;

/* An accent that belongs to the character before it. */
bool typed_is_accent(uint32_t character);

/* Finds `text` without the spaces, of any kind, around it. */
const char *typed_span(const char *text, size_t *length);

/* The same, by shortening `text`. */
char *typed_trim(char *text);

/* Cuts off a comment that begins with a '#' after a space. False if there is none. */
bool typed_cut_comment(char *text);

/* `text` with single spaces for all spaces and `separators`, '-' for dashes, 'x' for '×', ASCII in
 * lower case, and the English for Serbian colours. Other words stay, for messages to quote. */
Plain typed_plain(const char *text, const char *separators);

/* Whether `text` is one or more digits. */
bool typed_is_number(const char *text);
