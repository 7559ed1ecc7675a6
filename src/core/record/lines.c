#include "core/record/lines.h"

#include "base/utf8.h"
#include "core/record/typed.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Returns the length of the character at `bytes`, or 0 if there is none. */
typedef size_t Decoder(const char *bytes, size_t available, uint32_t *code_point);

static uint32_t utf16_unit(const char *bytes, bool big_endian) {
    uint32_t first = (unsigned char)bytes[0];
    uint32_t second = (unsigned char)bytes[1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static size_t utf16_decode(const char *bytes, size_t available, bool big_endian,
                           uint32_t *code_point) {
    enum {
        HIGH = 0xD800,
        LOW = 0xDC00,
        END = 0xE000
    };
    if (available < 2) {
        return 0;
    }
    uint32_t first = utf16_unit(bytes, big_endian);
    if (first < HIGH || first >= END) {
        *code_point = first;
        return 2;
    }
    uint32_t second = available >= 4 ? utf16_unit(bytes + 2, big_endian) : 0;
    if (first >= LOW || second < LOW || second >= END) {
        return 0;
    }
    *code_point = 0x10000 + ((first - HIGH) << 10) + (second - LOW);
    return 4;
}

static size_t utf16_decode_big(const char *bytes, size_t available, uint32_t *code_point) {
    return utf16_decode(bytes, available, true, code_point);
}

static size_t utf16_decode_little(const char *bytes, size_t available, uint32_t *code_point) {
    return utf16_decode(bytes, available, false, code_point);
}

/* Without a mark, UTF-16 shows in its ASCII, where every other byte is zero. A few letters in a
 * row are asked for, so that a stray zero in UTF-8 is reported on its own line. */
static Decoder *choose_decoder(const char *bytes, size_t size) {
    enum {
        TELLING_RUN = 6
    };
    if (size >= 2 && utf16_unit(bytes, true) == BYTE_ORDER_MARK) {
        return utf16_decode_big;
    }
    if (size >= 2 && utf16_unit(bytes, false) == BYTE_ORDER_MARK) {
        return utf16_decode_little;
    }
    size_t big_run = 0;
    size_t little_run = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        big_run = bytes[i] == 0 && bytes[i + 1] != 0 ? big_run + 1 : 0;
        little_run = bytes[i] != 0 && bytes[i + 1] == 0 ? little_run + 1 : 0;
        if (big_run == TELLING_RUN || little_run == TELLING_RUN) {
            return big_run == TELLING_RUN ? utf16_decode_big : utf16_decode_little;
        }
    }
    return utf8_decode;
}

/* Whether the word that begins a record is there, in any encoding that extends or pads ASCII. */
static bool has_first_word(const char *bytes, size_t size) {
    static const char WORD[] = "covece";
    size_t matched = 0;
    for (size_t i = 0; i < size; i++) {
        int letter = tolower((unsigned char)bytes[i]);
        if (letter == 0) {
            continue;
        }
        if (WORD[matched] == '\0' && strchr(" \t\xA0" FIELD_SEPARATORS, letter) != NULL) {
            return true;
        }
        matched = letter == WORD[matched] ? matched + 1 : letter == WORD[0];
    }
    return false;
}

/* Saving it again helps a record, but not a photo. */
static bool refuse_bytes(const char *bytes, size_t size, size_t line, Problem *problem) {
    bool is_record = has_first_word(bytes, size);
    problem_set(problem, is_record ? N_("this is not UTF-8 or UTF-16 text; if it is in another "
                                        "encoding, save it again as UTF-8")
                                   : N_("this is not a game record, which begins with 'covece 1'"));
    problem->line = is_record ? line : 1;
    return false;
}

/* Writes UTF-8 with every line ending as one '\n'. */
static bool convert(const char *bytes, size_t size, char *out, Problem *problem) {
    enum {
        DOS_END_OF_FILE = 0x1A
    };
    Decoder *decode = choose_decoder(bytes, size);
    size_t line = 1;
    uint32_t previous = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = decode(bytes + at, size - at, &character);
        if (length == 0 || character == 0) {
            return refuse_bytes(bytes, size, line, problem);
        }
        at += length;
        if (character == '\r' || (character == '\n' && previous != '\r')) {
            *out++ = '\n';
            line++;
        } else if (character != '\n' && !(character == DOS_END_OF_FILE && at == size)) {
            out += utf8_encode(character, out);
        }
        previous = character;
    }
    *out = '\0';
    return true;
}

bool lines_open(Lines *lines, const char *bytes, size_t size, Problem *problem) {
    /* Two bytes of UTF-16 become at most three. */
    char *text = malloc(size + size / 2 + 1);
    if (text == NULL) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    if (!convert(bytes, size, text, problem)) {
        free(text);
        return false;
    }
    *lines = (Lines){.text = text, .next = text};
    return true;
}

char *lines_next(Lines *lines) {
    char *line = lines->next;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line;
    while (*end != '\n' && *end != '\0') {
        end++;
    }
    lines->next = *end == '\0' ? end : end + 1;
    lines->number++;
    *end = '\0';
    return typed_trim(line);
}

void lines_close(Lines *lines) {
    free(lines->text);
    *lines = (Lines){0};
}
