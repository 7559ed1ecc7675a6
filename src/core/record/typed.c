#include "core/record/typed.h"

#include "base/utf8.h"
#include "core/rules/notation.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    uint32_t first;
    uint32_t last;
} Range;

static bool in_ranges(uint32_t character, const Range *ranges, size_t count) {
    for (size_t i = 0; i < count && character >= ranges[i].first; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_space(uint32_t character) {
    static const Range SPACES[] = {
        {'\t', '\r'},     {' ', ' '},       {0xA0, 0xA0},     {0x2000, 0x200B},
        {0x202F, 0x202F}, {0x205F, 0x2060}, {0x3000, 0x3000}, {BYTE_ORDER_MARK, BYTE_ORDER_MARK},
    };
    return in_ranges(character, SPACES, COUNT(SPACES));
}

static bool is_dash(uint32_t character) {
    static const Range DASHES[] = {{0x2010, 0x2015}, {0x2212, 0x2212}};
    return in_ranges(character, DASHES, COUNT(DASHES));
}

bool typed_is_accent(uint32_t character) {
    static const Range ACCENTS[] = {
        {0x0300, 0x036F}, {0x0483, 0x0489}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF},
        {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F},
    };
    return in_ranges(character, ACCENTS, COUNT(ACCENTS));
}

/* Steps over one character. A broken byte counts as a replacement character. */
static uint32_t take(const char **text) {
    uint32_t character = 0xFFFD;
    size_t length = utf8_decode(*text, UTF8_MAX_BYTES, &character);
    *text += length > 0 ? length : 1;
    return character;
}

const char *typed_span(const char *text, size_t *length) {
    const char *start = text;
    const char *end = text;
    while (*text != '\0') {
        if (!is_space(take(&text))) {
            end = text;
        } else if (start == end) {
            start = end = text;
        }
    }
    *length = (size_t)(end - start);
    return start;
}

char *typed_trim(char *text) {
    size_t length = 0;
    text += typed_span(text, &length) - text;
    text[length] = '\0';
    return text;
}

bool typed_cut_comment(char *text) {
    for (const char *next = text; *next != '\0';) {
        if (is_space(take(&next)) && *next == '#') {
            text[next - text] = '\0';
            return true;
        }
    }
    return false;
}

bool typed_is_number(const char *text) {
    return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

/* A letter in lower-case Latin without its accent; '?' for one that no known word has. */
static char bare_letter(uint32_t letter) {
    if (letter < 0x80) {
        return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    if (letter == U'х' || letter == U'Х') {
        return 'x'; /* A Cyrillic keyboard's mark of a capture. */
    }
    const char *ascii = utf8_ascii_letter(letter);
    return (char)(ascii[1] == '\0' ? ascii[0] : '?');
}

/* The notation's word for a word in bare letters, or NULL. */
static const char *translate(const char *bare) {
    static const char *const STEMS[COLOUR_COUNT] = {"crven", "plav",      "zelen",
                                                    "zut",   "ljubicast", "crn"};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        size_t length = strlen(STEMS[colour]);
        if (strncmp(bare, STEMS[colour], length) != 0) {
            continue;
        }
        const char *ending = bare + length;
        if (strlen(ending) <= 1 && strchr("aio", ending[0]) != NULL) {
            return colour_word(colour);
        }
    }
    if (strcmp(bare, "covece") == 0) {
        return "covece";
    }
    return strcmp(bare, "x") == 0 ? "x" : NULL;
}

typedef struct {
    Plain plain;
    size_t used;
} Builder;

static void put(Builder *out, const char *bytes, size_t length) {
    if (out->plain.cut || out->used + length >= PLAIN_SIZE) {
        out->plain.cut = true;
        return;
    }
    memcpy(out->plain.text + out->used, bytes, length);
    out->used += length;
}

static bool is_letter(uint32_t character) {
    if (character < 0x80) {
        char bare = bare_letter(character);
        return bare >= 'a' && bare <= 'z';
    }
    return !is_space(character) && !is_dash(character) && character != U'×';
}

/* Copies the word at `text`, and returns where it ends. */
static const char *put_word(Builder *out, const char *text) {
    char bare[sizeof "longer than any"] = "";
    size_t letters = 0;
    size_t start = out->used;
    for (const char *next = text; !out->plain.cut; text = next) {
        uint32_t letter = take(&next);
        if (!is_letter(letter)) {
            break;
        }
        char small = bare_letter(letter);
        put(out, letter < 0x80 ? &small : text, (size_t)(next - text));
        if (!typed_is_accent(letter) && letters + 1 < sizeof bare) {
            bare[letters++] = small;
        }
    }
    const char *word = translate(bare);
    if (word != NULL && !out->plain.cut) {
        out->used = start;
        put(out, word, strlen(word));
    }
    return text;
}

Plain typed_plain(const char *text, const char *separators) {
    Builder out = {0};
    bool gap = false;
    while (*text != '\0' && !out.plain.cut) {
        const char *here = text;
        uint32_t character = take(&text);
        if (is_space(character) || strchr(separators, *here) != NULL) {
            gap = out.used > 0;
            continue;
        }
        if (gap) {
            put(&out, " ", 1);
            gap = false;
        }
        if (is_letter(character)) {
            text = put_word(&out, here);
        } else if (character < 0x80) {
            put(&out, here, 1);
        } else {
            put(&out, is_dash(character) ? "-" : "x", 1);
        }
    }
    out.plain.text[out.used] = '\0';
    return out.plain;
}
