#include "base/utf8.h"

#include <assert.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t length_from_lead(unsigned char lead) {
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xC0 || lead >= 0xF8) {
        return 0;
    }
    if (lead < 0xE0) {
        return 2;
    }
    return lead < 0xF0 ? 3 : 4;
}

static size_t encoded_length(uint32_t code_point) {
    if (code_point < 0x80) {
        return 1;
    }
    if (code_point < 0x800) {
        return 2;
    }
    return code_point < 0x10000 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t available, uint32_t *code_point) {
    size_t length = available > 0 ? length_from_lead((unsigned char)bytes[0]) : 0;
    if (length == 0 || length > available) {
        return 0;
    }
    static const unsigned char LEAD_BITS[] = {0, 0x7F, 0x1F, 0x0F, 0x07};
    uint32_t value = (unsigned char)bytes[0] & LEAD_BITS[length];
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return 0;
        }
        value = value << 6 | ((unsigned char)bytes[i] & 0x3F);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (surrogate || value > 0x10FFFF || encoded_length(value) != length) {
        return 0;
    }
    *code_point = value;
    return length;
}

size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]) {
    static const unsigned char LEAD_MARK[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t length = encoded_length(code_point);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    out[0] = (char)(LEAD_MARK[length] | code_point);
    return length;
}

bool utf8_is_control(uint32_t code_point) {
    bool control = code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F);
    bool separator_or_override = code_point >= 0x2028 && code_point <= 0x202E;
    bool isolate = code_point >= 0x2066 && code_point <= 0x2069;
    return control || separator_or_override || isolate;
}

void utf8_copy_printable(char *out, size_t size, const char *text) {
    assert(size > 0);
    size_t used = 0;
    while (*text != '\0') {
        uint32_t code_point = 0;
        /* The terminator is no continuation byte, so decoding never passes it. */
        size_t length = utf8_decode(text, UTF8_MAX_BYTES, &code_point);
        bool printable = length > 0 && !utf8_is_control(code_point);
        size_t written = printable ? length : 1;
        if (used + written >= size) {
            break;
        }
        memcpy(out + used, printable ? text : "?", written);
        used += written;
        text += length > 0 ? length : 1;
    }
    out[used] = '\0';
}

/* The pair whose {key} stands at the start of `text`, or NULL. */
static const char *const *find_pair(const char *text, const char *const *pairs) {
    if (text[0] != '{') {
        return NULL;
    }
    for (; pairs[0] != NULL; pairs += 2) {
        size_t length = strlen(pairs[0]);
        if (strncmp(text + 1, pairs[0], length) == 0 && text[length + 1] == '}') {
            return pairs;
        }
    }
    return NULL;
}

void utf8_fill(char *out, size_t size, const char *pattern, const char *const *pairs) {
    assert(size > 0);
    size_t used = 0;
    bool full = false;
    while (*pattern != '\0' && !full) {
        const char *const *pair = find_pair(pattern, pairs);
        const char *piece = pair ? pair[1] : pattern;
        size_t length = pair ? strlen(piece) : 1 + strcspn(pattern + 1, "{");
        pattern += pair ? strlen(pair[0]) + 2 : length;
        if (used + length >= size) {
            full = true;
            length = size - used - 1;
            while (length > 0 && is_continuation(piece[length])) {
                length--;
            }
        }
        memcpy(out + used, piece, length);
        used += length;
    }
    out[used] = '\0';
}

const char *utf8_ascii_letter(uint32_t code_point) {
    static const uint_least16_t SMALL[] = u"абвгдђежзијклљмнњопрстћуфхцчџшčćđšž";
    static const uint_least16_t CAPITAL[] = u"АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШČĆĐŠŽ";
    static const char ASCII[][3] = {"a", "b",  "v", "g", "d",  "dj", "e", "z", "z",  "i", "j", "k",
                                    "l", "lj", "m", "n", "nj", "o",  "p", "r", "s",  "t", "c", "u",
                                    "f", "h",  "c", "c", "dz", "s",  "c", "c", "dj", "s", "z"};
    for (size_t i = 0; code_point > 0x7F && i < sizeof ASCII / sizeof ASCII[0]; i++) {
        if (code_point == SMALL[i] || code_point == CAPITAL[i]) {
            return ASCII[i];
        }
    }
    return "?";
}
