/* Bytes as Web Push writes them: base64url, without padding. */
#pragma once

#include <sodium.h>
#include <stdbool.h>
#include <string.h>

enum {
    BASE64URL = sodium_base64_VARIANT_URLSAFE_NO_PADDING,
    BASE64URL_MAX_BYTES = 768,
};

typedef struct {
    char text[BASE64URL_MAX_BYTES / 3 * 4 + 1];
} Base64Url;

/* Of at most BASE64URL_MAX_BYTES. */
static inline Base64Url base64url_of(const void *bytes, size_t size) {
    Base64Url written;
    sodium_bin2base64(written.text, sizeof written.text, bytes, size, BASE64URL);
    return written;
}

/* False unless it has exactly `size` bytes. Some browsers pad it. */
static inline bool base64url_read(const char *text, uint8_t *bytes, size_t size) {
    size_t found = 0;
    return sodium_base642bin(bytes, size, text, strlen(text), "=", &found, NULL, BASE64URL) == 0 &&
           found == size;
}
