#define _GNU_SOURCE /* NOLINT: the C library's name, for memfd_create. */

#include "ai/tablebase/cache/on_demand.h"

#include "ai/tablebase/solver/solver.h"
#include "base/cache.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The descriptor of an empty file without a name, or -1. */
static int nameless_file(void) {
#ifdef MFD_CLOEXEC
    return memfd_create("covece table", MFD_CLOEXEC);
#else
    FILE *stream = tmpfile();
    int descriptor = stream != NULL ? dup(fileno(stream)) : -1;
    if (stream != NULL) {
        fclose(stream);
    }
    return descriptor;
#endif
}

static bool goes_on(void *context, uint64_t done) {
    (void)context;
    (void)done;
    return true;
}

bool on_demand_solve(Tablebase *file, const TablebaseKind *kind) {
    int descriptor = nameless_file();
    if (descriptor < 0) {
        return false;
    }
    char path[sizeof "/dev/fd/-2147483648"];
    snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    Problem problem;
    bool claimed = tablebase_claim(file, path, kind, &problem);
    close(descriptor);
    if (!claimed) {
        return false;
    }
    SolverOptions options = {.threads = 1, .report = goes_on};
    if (solver_run(file, &options, &problem) != SOLVER_FINISHED) {
        tablebase_close(file);
        return false;
    }
    return true;
}

bool on_demand_finds_stored(const char *path, struct stat *status) {
    return stat(path, status) == 0 && !(S_ISREG(status->st_mode) && status->st_size == 0);
}

void on_demand_keep(const Tablebase *file, const char *path) {
    const char *name = strrchr(path, '/');
    struct stat status;
    if (name != NULL && !on_demand_finds_stored(path, &status)) {
        cache_write(name + 1, file->map, tablebase_size(&file->values));
    }
}
