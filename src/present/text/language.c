#include "present/text/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *code;
    const char *name;
} LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"en", "English"},
    [LANGUAGE_SERBIAN_LATIN] = {"sr", "Srpski (latinica)"},
    [LANGUAGE_SERBIAN_CYRILLIC] = {"sr-Cyrl", "Српски (ћирилица)"},
};

const char *language_code(Language language) {
    return LANGUAGES[language].code;
}

const char *language_name(Language language) {
    return LANGUAGES[language].name;
}

bool language_from_code(const char *code, Language *language) {
    if (strcasecmp(code, "sr-Latn") == 0) {
        code = language_code(LANGUAGE_SERBIAN_LATIN);
    }
    for (Language known = 0; known < LANGUAGE_COUNT; known++) {
        if (strcasecmp(code, LANGUAGES[known].code) == 0) {
            *language = known;
            return true;
        }
    }
    return false;
}

/* As everywhere in POSIX, sr_RS is Cyrillic and sr_RS@latin is Latin. Those who have asked for
 * Bosnian or Croatian read the Latin more easily than English. */
static bool language_from_locale(const char *locale, Language *language) {
    if (strcspn(locale, "_-.@") != 2) {
        return false;
    }
    if (strncmp(locale, "en", 2) == 0) {
        *language = LANGUAGE_ENGLISH;
    } else if (strncmp(locale, "sr", 2) == 0) {
        bool latin = strstr(locale, "latin") != NULL || strstr(locale, "Latn") != NULL;
        *language = latin ? LANGUAGE_SERBIAN_LATIN : LANGUAGE_SERBIAN_CYRILLIC;
    } else if (strncmp(locale, "bs", 2) == 0 || strncmp(locale, "hr", 2) == 0) {
        *language = LANGUAGE_SERBIAN_LATIN;
    } else {
        return false;
    }
    return true;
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
