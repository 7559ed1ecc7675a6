#include "server/public_url.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOST "([a-zA-Z0-9][a-zA-Z0-9.-]{0,252}|\\[[0-9a-fA-F:.]{2,45}\\])"
#define PORT "(:([0-9]{1,5}))?"
/* Nothing in it needs escaping, and no part is . or .. */
#define PATH "(/[a-zA-Z0-9_~-][a-zA-Z0-9._~-]*)*"

enum {
    URL_PART = 1,
    PORT_PART = 4,
    PART_COUNT,
};

bool public_url_read(const char *text, char url[SERVER_URL_SIZE], Problem *problem) {
    regex_t pattern;
    if (regcomp(&pattern, "^(https?://" HOST PORT PATH ")/?$", REG_EXTENDED) != 0) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    regmatch_t parts[PART_COUNT];
    /* In some locales a range such as a-z takes in more than ASCII. */
    bool fits = strlen(text) < SERVER_URL_SIZE && text[strspn(text, HOST_LETTERS "/_~")] == '\0' &&
                regexec(&pattern, text, PART_COUNT, parts, 0) == 0;
    regfree(&pattern);
    if (fits && parts[PORT_PART].rm_so >= 0) {
        fits = strtoul(text + parts[PORT_PART].rm_so, NULL, 10) <= UINT16_MAX;
    }
    if (!fits) {
        return problem_found(
            problem, N_("'{found}' is not a public URL, as https://example.org/games/covece is"),
            text);
    }
    snprintf(url, SERVER_URL_SIZE, "%.*s", (int)parts[URL_PART].rm_eo, text);
    return true;
}
