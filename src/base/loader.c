#include "base/loader.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static bool refuse(const char *file, Problem *problem) {
    return problem_expected(problem,
                            N_("this needs the library {expected}; install or update it ({found})"),
                            dlerror(), file);
}

/* macOS looks in neither of Homebrew's folders. libpq has one of its own. */
static const char *const FOLDERS[] = {
#ifdef HOMEBREW_PREFIX
    HOMEBREW_PREFIX "/opt/libpq/lib/", HOMEBREW_PREFIX "/lib/",
#endif
    "", /* Wherever the system looks. */
};

static void *open_library(const char *file) {
    void *library = NULL;
    for (size_t i = 0; library == NULL && i < sizeof FOLDERS / sizeof FOLDERS[0]; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", FOLDERS[i], file);
        library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    }
    return library;
}

bool loader_import(const char *file, const Import *imports, size_t count, Problem *problem) {
    void *library = open_library(file);
    if (library == NULL) {
        return refuse(file, problem);
    }
    for (size_t i = 0; i < count; i++) {
        void *function = dlsym(library, imports[i].name);
        if (function == NULL) {
            refuse(file, problem);
            dlclose(library);
            return false;
        }
        /* POSIX makes the two kinds of pointer alike, but C has no cast between them. */
        memcpy(imports[i].pointer, &function, sizeof function);
    }
    return true;
}
