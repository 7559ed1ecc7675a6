#include "terminal/remote/room_link.h"

#include "base/libcurl.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool is_safe_word(const char *text, size_t size) {
    size_t length =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    return length > 0 && length < size && text[length] == '\0';
}

/* Empty if the URL has no such part. */
static bool copy_part(CURLU *url, CURLUPart part, char out[LINK_SIZE]) {
    char *text = NULL;
    bool present = libcurl.url_get(url, part, &text, 0) == CURLUE_OK;
    bool fits = snprintf(out, LINK_SIZE, "%s", present ? text : "") < LINK_SIZE;
    libcurl.free(text);
    return fits;
}

/* Moves a closing r/ID from `path` to `room`, and leaves one slash at the path's end. */
static bool split_path(char path[LINK_SIZE], char room[ROOM_ID_SIZE]) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] == '/') {
        path[--length] = '\0';
    }
    char *last = strrchr(path, '/');
    if (last != NULL && last - path >= 2 && strncmp(last - 2, "/r", 2) == 0) {
        if (!is_safe_word(last + 1, ROOM_ID_SIZE)) {
            return false;
        }
        snprintf(room, ROOM_ID_SIZE, "%s", last + 1);
        length = (size_t)(last - 2 - path);
    }
    return snprintf(path + length, LINK_SIZE - length, "/") < (int)(LINK_SIZE - length);
}

static bool read_parts(CURLU *url, RoomLink *link) {
    static const char SEATS[] = "seats=";
    static const char KEY[] = "key=";
    char scheme[LINK_SIZE];
    char path[LINK_SIZE];
    char fragment[LINK_SIZE];
    if (!copy_part(url, CURLUPART_SCHEME, scheme) || !copy_part(url, CURLUPART_PATH, path) ||
        !copy_part(url, CURLUPART_FRAGMENT, fragment) || !split_path(path, link->room)) {
        return false;
    }
    if (strncmp(fragment, SEATS, strlen(SEATS)) == 0) {
        snprintf(link->seats, sizeof link->seats, "%s", fragment + strlen(SEATS));
    } else if (strncmp(fragment, KEY, strlen(KEY)) == 0) {
        snprintf(link->key, sizeof link->key, "%s", fragment + strlen(KEY));
    }
    /* A password would clash with the key, and be shown in messages. */
    static const CURLUPart DROPPED[] = {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY,
                                        CURLUPART_FRAGMENT};
    for (size_t i = 0; i < sizeof DROPPED / sizeof DROPPED[0]; i++) {
        libcurl.url_set(url, DROPPED[i], NULL, 0);
    }
    return (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0) &&
           libcurl.url_set(url, CURLUPART_PATH, path, 0) == CURLUE_OK &&
           copy_part(url, CURLUPART_URL, link->server);
}

bool room_link_read(const char *text, RoomLink *link, Problem *problem) {
    *link = (RoomLink){0};
    if (!libcurl_load(problem)) {
        return false;
    }
    char whole[2 * LINK_SIZE];
    const char *scheme = strstr(text, "://") != NULL ? "" : "http://";
    CURLU *url = libcurl.url();
    bool good = url != NULL && text[0] != '/' &&
                snprintf(whole, sizeof whole, "%s%s", scheme, text) < (int)sizeof whole &&
                libcurl.url_set(url, CURLUPART_URL, whole, 0) == CURLUE_OK && read_parts(url, link);
    libcurl.url_cleanup(url);
    return good || problem_expected(problem, N_("'{found}' is not a link such as {expected}"), text,
                                    "http://192.168.1.5:6644/r/ID");
}

/* Empty if `address` is no URL, or has no such part. */
static void part_of(const char *address, CURLUPart part, char out[LINK_SIZE]) {
    CURLU *url = libcurl.url();
    if (url == NULL || libcurl.url_set(url, CURLUPART_URL, address, 0) != CURLUE_OK ||
        !copy_part(url, part, out)) {
        out[0] = '\0';
    }
    libcurl.url_cleanup(url);
}

bool room_link_follow(RoomLink *link, const char *location) {
    char scheme[LINK_SIZE];
    char host[LINK_SIZE];
    char new_host[LINK_SIZE];
    char port[LINK_SIZE];
    char path[LINK_SIZE];
    part_of(link->server, CURLUPART_HOST, host);
    part_of(link->server, CURLUPART_PATH, path);
    part_of(location, CURLUPART_SCHEME, scheme);
    part_of(location, CURLUPART_HOST, new_host);
    part_of(location, CURLUPART_PORT, port);
    char server[LINK_SIZE];
    bool follows = strncmp(link->server, "http:", strlen("http:")) == 0 &&
                   strcmp(scheme, "https") == 0 && strcasecmp(host, new_host) == 0 &&
                   snprintf(server, sizeof server, "https://%s%s%s%s", host,
                            port[0] != '\0' ? ":" : "", port, path) < LINK_SIZE;
    if (follows) {
        memcpy(link->server, server, sizeof server);
    }
    return follows;
}

bool room_link_is_local(const RoomLink *link) {
    char host[LINK_SIZE];
    part_of(link->server, CURLUPART_HOST, host);
    return strcmp(host, "localhost") == 0 || strcmp(host, "127.0.0.1") == 0 ||
           strcmp(host, "[::1]") == 0;
}
