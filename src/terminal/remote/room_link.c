#include "terminal/remote/room_link.h"

#include "terminal/remote/libcurl.h"

#include <stdio.h>
#include <string.h>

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
    char scheme[LINK_SIZE];
    char path[LINK_SIZE];
    char fragment[LINK_SIZE];
    if (!copy_part(url, CURLUPART_SCHEME, scheme) || !copy_part(url, CURLUPART_PATH, path) ||
        !copy_part(url, CURLUPART_FRAGMENT, fragment) || !split_path(path, link->room)) {
        return false;
    }
    if (strncmp(fragment, SEATS, strlen(SEATS)) == 0) {
        snprintf(link->seats, sizeof link->seats, "%s", fragment + strlen(SEATS));
    }
    /* A password would clash with the seat's token, and be shown in messages. */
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
