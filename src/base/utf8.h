/* The little UTF-8 that the layers without libraries need. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4
};

/* Decodes the character at `bytes`, and returns its length: 0 if it is cut short, overlong, a
 * surrogate or otherwise not UTF-8. */
size_t utf8_decode(const char *bytes, size_t available, uint32_t *code_point);

/* Returns the number of bytes written, without a terminator. */
size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]);

/* Controls, line separators and direction overrides: what could steer a terminal or reorder the
 * text around it. */
bool utf8_is_control(uint32_t code_point);

/* A letter of Serbian that is not ASCII, in either script and case, as small ASCII letters: "dj"
 * for Ђ or đ. "?" for anything else. */
const char *utf8_ascii_letter(uint32_t code_point);

/* Copies whole characters while they fit, with '?' for controls and broken bytes. */
void utf8_copy_printable(char *out, size_t size, const char *text);

/* Writes `pattern` with each {key} replaced. `pairs` is key, value, …, NULL. Values are never
 * searched for placeholders, and the result is cut between characters. */
void utf8_fill(char *out, size_t size, const char *pattern, const char *const *pairs);
