#include "present/text/language.h"

#include "present/text/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define AS_ROW(id, its_code, its_tag, button, its_browsers, plural, ...)                           \
    {.code = (its_code), .tag = (its_tag), .browsers = (its_browsers), __VA_ARGS__},
#define AS_FORM(id, code, tag, button, browsers, plural, ...) (plural),

static const LanguageRow ROWS[LANGUAGE_COUNT] = {LANGUAGES(AS_ROW)};

const LanguageRow *language_row(Language language) {
    return &ROWS[language];
}

const char *language_code(Language language) {
    return ROWS[language].code;
}

const char *language_name(Language language) {
    return ROWS[language].name;
}

int language_plural_form(Language language, size_t n) {
    const int forms[LANGUAGE_COUNT] = {LANGUAGES(AS_FORM)};
    return forms[language];
}

static bool is_listed(const char *list, const char *word) {
    while (*list != '\0') {
        size_t length = strcspn(list, " ");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0) {
            return true;
        }
        list += length + strspn(list + length, " ");
    }
    return false;
}

static Text codes_of(const LanguageRow *row) {
    return text_format("%s %s", row->code, row->tag);
}

static Text browsers_of(const LanguageRow *row) {
    return text_of(row->browsers);
}

static Text locales_of(const LanguageRow *row) {
    return text_of(row->locales);
}

static bool find(Text (*list_of)(const LanguageRow *row), const char *word, Language *language) {
    for (Language known = 0; known < LANGUAGE_COUNT; known++) {
        if (is_listed(list_of(&ROWS[known]).text, word)) {
            *language = known;
            return true;
        }
    }
    return false;
}

bool language_from_code(const char *code, Language *language) {
    return find(codes_of, code, language);
}

bool language_from_browser(const char *tag, Language *language) {
    size_t bare = strcspn(tag, "-,; ");
    size_t with_script = tag[bare] == '-' ? bare + 1 + strcspn(tag + bare + 1, "-,; ") : bare;
    return find(browsers_of, text_format("%.*s", (int)with_script, tag).text, language) ||
           find(browsers_of, text_format("%.*s", (int)bare, tag).text, language);
}

static bool language_from_locale(const char *locale, Language *language) {
    Text bare = text_format("%.*s", (int)strcspn(locale, "_-.@"), locale);
    bool latin = strstr(locale, "latin") != NULL || strstr(locale, "Latn") != NULL;
    return (latin && find(locales_of, text_format("%s@latin", bare.text).text, language)) ||
           find(locales_of, bare.text, language);
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

const char *language_locale_variable(const char *category) {
    if (variable("LC_ALL")[0] != '\0') {
        return variable("LC_ALL");
    }
    return variable(category)[0] != '\0' ? variable(category) : variable("LANG");
}

Language language_from_environment(void) {
    Text wishes = text_of(variable("LANGUAGE"));
    text_append(&wishes, ":", language_locale_variable("LC_MESSAGES"));
    char *rest = NULL;
    for (char *wish = strtok_r(wishes.text, ":", &rest); wish; wish = strtok_r(NULL, ":", &rest)) {
        Language language = LANGUAGE_ENGLISH;
        if (language_from_locale(wish, &language)) {
            return language;
        }
    }
    return LANGUAGE_ENGLISH;
}
