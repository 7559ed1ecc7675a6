#include "base/loader.h"

#include <dlfcn.h>
#include <string.h>

static bool refuse(const char *file, Problem *problem) {
    return problem_expected(problem,
                            N_("this needs the library {expected}; install or update it ({found})"),
                            dlerror(), file);
}

bool loader_import(const char *file, const Import *imports, size_t count, Problem *problem) {
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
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
