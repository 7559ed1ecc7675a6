#include "core/record/name_key.h"

#include "base/utf8.h"

#include <string.h>

/* Runs of capitals, and how far each is from its small letter. */
static const struct {
    uint16_t first;
    uint16_t last;
    uint8_t distance;
} CAPITALS[] = {
    {u'A', u'Z', 0x20}, {u'À', u'Ö', 0x20}, {u'Ø', u'Þ', 0x20},
    {u'Α', u'Ω', 0x20}, {u'Ѐ', u'Џ', 0x50}, {u'А', u'Я', 0x20},
};

static uint32_t small_letter(uint32_t letter) {
    for (size_t i = 0; i < sizeof CAPITALS / sizeof CAPITALS[0]; i++) {
        if (letter >= CAPITALS[i].first && letter <= CAPITALS[i].last) {
            return letter + CAPITALS[i].distance;
        }
    }
    /* In Latin Extended-A each capital stands just before its small letter. */
    bool even = (letter >= u'Ā' && letter <= u'ķ') || (letter >= u'Ŋ' && letter <= u'ŷ');
    bool odd = (letter >= u'Ĺ' && letter <= u'ň') || (letter >= u'Ź' && letter <= u'ž');
    return letter + (letter % 2 == 0 ? even : odd);
}

static bool is_ignored(uint32_t letter) {
    return letter == ' ' || (letter >= 0x300 && letter <= 0x36F);
}

NameKey name_key(const char *name) {
    NameKey key = {""};
    size_t used = 0;
    uint32_t letter = 0;
    /* No letter grows, but a name from elsewhere may be longer than a seat's. */
    while (*name != '\0' && used + UTF8_MAX_BYTES < sizeof key.text) {
        size_t length = utf8_decode(name, UTF8_MAX_BYTES, &letter);
        if (length == 0) {
            break;
        }
        name += length;
        const char *ascii = utf8_ascii_letter(letter);
        if (ascii[0] != '?') {
            memcpy(key.text + used, ascii, strlen(ascii));
            used += strlen(ascii);
        } else if (!is_ignored(letter)) {
            used += utf8_encode(small_letter(letter), key.text + used);
        }
    }
    return key;
}
