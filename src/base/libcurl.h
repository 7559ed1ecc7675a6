/* libcurl, loaded on demand: curl_easy_init() is called as libcurl.easy_init(). */
#pragma once

#include "base/problem.h"

#include <curl/curl.h>

// clang-format off
#define LIBCURL_FUNCTIONS(EACH) \
    EACH(global_init) EACH(global_cleanup) EACH(free) \
    EACH(easy_init) EACH(easy_setopt) EACH(easy_getinfo) EACH(easy_strerror) EACH(easy_cleanup) \
    EACH(multi_init) EACH(multi_add_handle) EACH(multi_remove_handle) EACH(multi_perform) \
    EACH(multi_info_read) EACH(multi_fdset) EACH(multi_timeout) EACH(multi_poll) \
    EACH(multi_cleanup) \
    EACH(slist_append) EACH(slist_free_all) \
    EACH(url) EACH(url_set) EACH(url_get) EACH(url_cleanup)
// clang-format on

#define LIBCURL_MEMBER(name) __typeof__(curl_##name) *(name);

typedef struct {
    LIBCURL_FUNCTIONS(LIBCURL_MEMBER)
} Libcurl;

extern Libcurl libcurl;

/* Fills `libcurl`. It may be called again. */
bool libcurl_load(Problem *problem);
