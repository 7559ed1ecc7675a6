#include "storage/database/postgres/url.h"

#include "storage/database/postgres/libpq.h"

#include <string.h>

static const char *after_scheme(const char *url) {
    static const char *const SCHEMES[] = {"postgresql://", "postgres://"};
    for (size_t i = 0; i < sizeof SCHEMES / sizeof SCHEMES[0]; i++) {
        if (strncmp(url, SCHEMES[i], strlen(SCHEMES[i])) == 0) {
            return url + strlen(SCHEMES[i]);
        }
    }
    return NULL;
}

/* With a bare @ or / in the password, libpq would take the rest of it for a host, a port or a
 * database, and name that in its error. */
static bool has_plain_user(const char *rest) {
    const char *at = strrchr(rest, '@');
    return at == NULL || rest + strcspn(rest, "@/?") == at;
}

/* A password is read as the port when the host has been forgotten, and as part of the database's
 * name after & in place of ?. */
static bool hides_password(const PQconninfoOption *option) {
    if (option->val == NULL || strstr(option->keyword, "password") != NULL) {
        return false;
    }
    if (strcmp(option->keyword, "port") == 0) {
        return option->val[strspn(option->val, "0123456789,")] != '\0';
    }
    return strstr(option->val, "password=") != NULL;
}

static bool has_plain_options(const PQconninfoOption *options) {
    for (; options->keyword != NULL; options++) {
        if (hides_password(options)) {
            return false;
        }
    }
    return true;
}

static bool refuse(Problem *problem) {
    return problem_set(problem, N_("the database's URL is not of the form "
                                   "postgresql://USER:PASSWORD@HOST:PORT/NAME; within its parts, "
                                   "write @ as %40, / as %2F, ? as %3F and % as %25"));
}

bool url_check(const char *url, Problem *problem) {
    const char *rest = after_scheme(url);
    if (rest == NULL || !has_plain_user(rest)) {
        return refuse(problem);
    }
    if (!libpq_load(problem)) {
        return false;
    }
    /* Its reason is not asked for, since that quotes the URL. */
    PQconninfoOption *options = libpq.conninfoParse(url, NULL);
    bool plain = options != NULL && has_plain_options(options);
    libpq.conninfoFree(options);
    return plain || refuse(problem);
}
