#include "present/text/display.h"

#include "base/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

static bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool display_use_locale(void) {
    const char *asked = language_locale_variable("LC_CTYPE");
    bool installed = setlocale(LC_CTYPE, "") != NULL;
    bool wants_utf8 = strstr(asked, "UTF") != NULL || strstr(asked, "utf") != NULL;
    /* A locale that was asked for by name and is not UTF-8, such as C, is believed. */
    bool undecided = asked[0] == '\0' || wants_utf8 || (!installed && !strchr(asked, '.'));
    if (!locale_is_utf8() && undecided && setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    return locale_is_utf8();
}

size_t display_next_character(const char *text, uint32_t *code_point) {
    size_t length = utf8_decode(text, UTF8_MAX_BYTES, code_point);
    if (length == 0) {
        *code_point = '?';
        return 1;
    }
    return length;
}

int display_character_width(uint32_t code_point) {
    if (utf8_is_control(code_point)) {
        return -1;
    }
    return locale_is_utf8() ? wcwidth((wchar_t)code_point)
                            : utf8proc_charwidth((utf8proc_int32_t)code_point);
}

/* Terminals disagree on how wide an emoji is once it has been joined, tinted or given a
 * presentation. Without these the columns stay straight everywhere. */
static bool modifies_emoji(uint32_t code_point) {
    bool joiner = code_point == 0x200D;
    bool presentation = code_point == 0xFE0E || code_point == 0xFE0F;
    bool skin_tone = code_point >= 0x1F3FB && code_point <= 0x1F3FF;
    return joiner || presentation || skin_tone;
}

static Text normalised(const char *text, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options);
    Text result = text_of(mapped ? (const char *)mapped : text);
    free(mapped);
    return result;
}

static void add(Text *text, size_t *used, const char *bytes, size_t length) {
    if (*used + length < sizeof text->text) {
        memcpy(text->text + *used, bytes, length);
        *used += length;
        text->text[*used] = '\0';
    }
}

Text display_clean(const char *text) {
    Text composed = normalised(text, 0);
    Text clean = {""};
    size_t used = 0;
    for (const char *next = composed.text; *next != '\0';) {
        uint32_t code_point = 0;
        size_t length = display_next_character(next, &code_point);
        if (code_point == '?' || display_character_width(code_point) < 0) {
            add(&clean, &used, "?", 1);
        } else if (!modifies_emoji(code_point)) {
            add(&clean, &used, next, length);
        }
        next += length;
    }
    return clean;
}

/* For what is left once accents are stripped: letters, and our own punctuation. */
static const char *ascii_for(uint32_t lower_case) {
    static const struct {
        uint32_t code_point;
        const char *ascii;
    } SPELLINGS[] = {
        {U'–', "-"},  {U'—', "-"},  {U'…', "..."}, {U'·', "-"}, {U'×', "x"},  {U'„', "\""},
        {U'“', "\""}, {U'”', "\""}, {U'‘', "'"},   {U'’', "'"}, {U'←', "<"},  {U'→', ">"},
        {U'↑', "^"},  {U'↓', "v"},  {U'•', "*"},   {0xA0, " "}, {U'ß', "ss"},
    };
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof SPELLINGS[0]; i++) {
        if (SPELLINGS[i].code_point == lower_case) {
            return SPELLINGS[i].ascii;
        }
    }
    return utf8_ascii_letter(lower_case);
}

Text display_ascii(const char *text) {
    Text stripped = normalised(text, UTF8PROC_STRIPMARK);
    Text ascii = {""};
    size_t used = 0;
    for (const char *next = stripped.text; *next != '\0';) {
        uint32_t code_point = 0;
        next += display_next_character(next, &code_point);
        char spelling[4] = {(char)code_point};
        if (code_point >= 0x80) {
            uint32_t lower = (uint32_t)utf8proc_tolower((utf8proc_int32_t)code_point);
            memcpy(spelling, ascii_for(lower), strlen(ascii_for(lower)));
            if (lower != code_point) {
                spelling[0] = (char)utf8proc_toupper(spelling[0]);
            }
        }
        add(&ascii, &used, spelling, strlen(spelling));
    }
    return ascii;
}

/* The length in bytes of the longest start of `text` that fits `room` columns, which it uses up. */
static size_t fit(const char *text, int *room) {
    size_t used = 0;
    while (text[used] != '\0' && text[used] != '\n' && used + UTF8_MAX_BYTES < TEXT_SIZE) {
        uint32_t code_point = 0;
        size_t length = display_next_character(text + used, &code_point);
        int width = abs(display_character_width(code_point));
        if (width > *room) {
            break;
        }
        *room -= width;
        used += length;
    }
    return used;
}

int display_width(const char *text) {
    int room = TEXT_SIZE;
    fit(text, &room);
    return TEXT_SIZE - room;
}

Text display_cut(const char *text, int width, const char *ellipsis) {
    if (display_width(text) <= width) {
        return text_of(text);
    }
    int room = width - display_width(ellipsis);
    if (room < 0) {
        return text_of("");
    }
    return text_format("%.*s%s", (int)fit(text, &room), text, ellipsis);
}

bool display_next_line(const char **text, int width, Text *line) {
    const char *start = *text;
    if (*start == '\0') {
        return false;
    }
    size_t length = fit(start, &width);
    if (start[length] != '\0' && start[length] != '\n') {
        size_t space = length;
        while (space > 0 && start[space] != ' ') {
            space--;
        }
        if (space > 0) {
            length = space;
        } else if (length == 0) {
            /* Not even one character fits; take it anyway, or this would never end. */
            length = display_next_character(start, &(uint32_t){0});
        }
    }
    *line = text_format("%.*s", (int)length, start);
    *text = start + length + strspn(start + length, " ");
    *text += **text == '\n';
    return true;
}
