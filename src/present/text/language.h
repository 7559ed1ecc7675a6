/* The rows of base/languages.h, and choosing one of them. */
#pragma once

#include "base/languages.h"
#include "core/rules/position.h"

#define LANGUAGE_CONSTANT(id, ...) LANGUAGE_##id,
typedef enum {
    LANGUAGES(LANGUAGE_CONSTANT) LANGUAGE_COUNT,
} Language;

typedef struct {
    const char *code;
    const char *tag;
    const char *browsers;  /* Between spaces, as are `locales`. */
    const char *locales;   /* Those that get it, without a country or an encoding. */
    const char *name;      /* In itself. */
    const char *catalogue; /* Its folder of po/, and ".mo". NULL for the language of the source. */
    char decimal_point;
    const char *thousands;
    const char *colour_letters[COLOUR_COUNT];
    const char *hint_key; /* Which the full screen shows: "H" or "S". Both always work. */
} LanguageRow;

const LanguageRow *language_row(Language language);
const char *language_code(Language language);
const char *language_name(Language language);

/* Which of a plural's forms goes with `n`, from 0. */
int language_plural_form(Language language, size_t n);

/* Reads a row's code or tag, in any letter case. */
bool language_from_code(const char *code, Language *language);

/* For a browser's tag, such as sr-Cyrl-RS. It ends at a comma, a semicolon or a space. */
bool language_from_browser(const char *tag, Language *language);

/* From LANGUAGE, LC_ALL, LC_MESSAGES and LANG; English when they name no language of ours. */
Language language_from_environment(void);

/* The locale that the environment names for a category such as "LC_CTYPE", or "". */
const char *language_locale_variable(const char *category);
