/* Stands for the folder postgres in a build that lacked libpq's headers. */
#include "storage/database/backend.h"
#include "storage/database/copy.h"

static bool refuse(Problem *problem) {
    return problem_set(problem, N_("this covece was built without PostgreSQL; install the headers "
                                   "of libpq 14 or later, and build it again"));
}

static void *refuse_to_open(const char *location, void (*wake)(void *context), void *context,
                            Problem *problem) {
    (void)location;
    (void)wake;
    (void)context;
    refuse(problem);
    return NULL;
}

const Backend POSTGRES_BACKEND = {.open = refuse_to_open};

bool store_copy(const char *path, const char *url, StoreCopied *copied, Problem *problem) {
    (void)path;
    (void)url;
    (void)copied;
    return refuse(problem);
}
