#include "server/push/origins.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-" DIGITS

const char PUSH_SERVICES[] = "https://fcm.googleapis.com,https://android.googleapis.com,"
                             "https://updates.push.services.mozilla.com,https://*.push.apple.com,"
                             "https://*.notify.windows.com";

enum {
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
};

typedef struct {
    bool is_https;
    bool has_wildcard; /* Then `host` begins with the dot. */
    char host[PUSH_HOST_SIZE];
    unsigned long port;
} PushOrigin;

static bool skip(const char **text, const char *prefix) {
    bool has_it = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

static size_t host_length(const char *text) {
    if (text[0] != '[') {
        return strspn(text, NAME_LETTERS);
    }
    size_t length = 1 + strspn(text + 1, DIGITS "abcdefABCDEF:");
    return text[length] == ']' ? length + 1 : 0;
}

/* Gives what follows the origin; NULL if `text` begins with none. */
static const char *read_origin(const char *text, PushOrigin *origin) {
    origin->is_https = skip(&text, "https://");
    if (!origin->is_https && !skip(&text, "http://")) {
        return NULL;
    }
    origin->has_wildcard = skip(&text, "*");
    size_t length = host_length(text);
    if (length == 0 || length >= PUSH_HOST_SIZE || origin->has_wildcard != (text[0] == '.')) {
        return NULL;
    }
    snprintf(origin->host, sizeof origin->host, "%.*s", (int)length, text);
    text += length;
    origin->port = origin->is_https ? HTTPS_PORT : HTTP_PORT;
    if (skip(&text, ":")) {
        size_t digits = strspn(text, DIGITS);
        origin->port = digits > 0 ? strtoul(text, NULL, 10) : 0;
        text += digits;
    }
    return origin->port > 0 && origin->port <= UINT16_MAX ? text : NULL;
}

/* Gives the rest of the list; NULL if this entry is no origin. */
static const char *read_entry(const char *list, PushOrigin *origin) {
    const char *rest = read_origin(list + strspn(list, " "), origin);
    if (rest == NULL) {
        return NULL;
    }
    skip(&rest, "/");
    return *rest == '\0' || skip(&rest, ",") ? rest : NULL;
}

bool push_origins_check(const char *list, Problem *problem) {
    PushOrigin origin;
    const char *rest = list;
    do {
        rest = read_entry(rest, &origin);
    } while (rest != NULL && *rest != '\0');
    return rest != NULL || problem_found(problem,
                                         N_("'{found}' is neither none nor a list of origins, as "
                                            "https://push.example.org,https://*.example.net is"),
                                         list);
}

static bool is_plain_path(const char *path) {
    for (const char *next = path; *next != '\0'; next++) {
        if (*next <= ' ' || *next > '~' || *next == '\\' || *next == '#') {
            return false;
        }
    }
    return path[0] == '/' || path[0] == '\0';
}

static bool covers(const PushOrigin *listed, const PushOrigin *origin) {
    size_t length = strlen(origin->host);
    size_t wanted = strlen(listed->host);
    size_t skipped = listed->has_wildcard && length > wanted ? length - wanted : 0;
    return listed->is_https == origin->is_https && listed->port == origin->port &&
           strcasecmp(origin->host + skipped, listed->host) == 0;
}

bool push_origins_allow(const char *list, const char *endpoint) {
    PushOrigin origin;
    const char *path = read_origin(endpoint, &origin);
    if (path == NULL || origin.has_wildcard || !is_plain_path(path)) {
        return false;
    }
    PushOrigin listed;
    for (list = read_entry(list, &listed); list != NULL; list = read_entry(list, &listed)) {
        if (covers(&listed, &origin)) {
            return true;
        }
    }
    return false;
}

PushOriginText push_origin_of(const char *endpoint) {
    const char *host = strstr(endpoint, "://") + strlen("://");
    PushOriginText origin;
    snprintf(origin.text, sizeof origin.text, "%.*s", (int)(host + strcspn(host, "/") - endpoint),
             endpoint);
    return origin;
}
