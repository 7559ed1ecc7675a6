#include "load/support.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void *resize(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (resized == NULL) {
        give_up("there is not enough memory");
    }
    return resized;
}

Scratch scratch_make(void) {
    const char *parent = getenv("TMPDIR");
    Scratch scratch;
    snprintf(scratch.path, sizeof scratch.path, "%s/covece-load-XXXXXX", parent ? parent : "/tmp");
    if (mkdtemp(scratch.path) == NULL) {
        give_up("cannot make %s: %s", scratch.path, strerror(errno));
    }
    return scratch;
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                        __attribute__((unused)) int kind,
                        __attribute__((unused)) struct FTW *place) {
    return remove(path);
}

void scratch_remove(const Scratch *scratch) {
    nftw(scratch->path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

void allow_many_sockets(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}
