#include "cli/output/password.h"

#include <string.h>

/* Just after the colon of SCHEME://USER:PASSWORD@, or NULL. A password may itself hold an @. */
static const char *after_user(const char *word) {
    const char *scheme_end = strstr(word, "://");
    const char *colon = scheme_end != NULL ? strchr(scheme_end + 1, ':') : NULL;
    return colon != NULL && strchr(colon, '@') != NULL ? colon + 1 : NULL;
}

static const char *after_keyword(const char *word) {
    static const char KEYWORD[] = "password=";
    const char *keyword = strstr(word, KEYWORD);
    return keyword != NULL ? keyword + strlen(KEYWORD) : NULL;
}

static Text cut_at(const char *word, const char *secret) {
    return secret != NULL ? text_format("%.*s...", (int)(secret - word), word) : text_of(word);
}

Text password_hidden(const char *word) {
    Text shorter = cut_at(word, after_user(word));
    return cut_at(shorter.text, after_keyword(shorter.text));
}
