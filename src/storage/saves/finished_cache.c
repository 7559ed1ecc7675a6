#include "storage/saves/finished.h"

#include "base/cache.h"

#include <stdlib.h>

/* The file is the bare stamps, so its version is in its name. */
#define CACHE_NAME "finished-1"

static int compare_stamps(const void *a, const void *b) {
    Stamp first = *(const Stamp *)a;
    Stamp second = *(const Stamp *)b;
    return (first > second) - (first < second);
}

Finished finished_load(void) {
    size_t size = 0;
    Stamp *stamps = cache_read(CACHE_NAME, &size);
    if (stamps == NULL) {
        return (Finished){0};
    }
    Finished finished = {stamps, size / sizeof(Stamp)};
    qsort(finished.stamps, finished.count, sizeof(Stamp), compare_stamps);
    return finished;
}

bool finished_has(const Finished *finished, Stamp stamp) {
    return finished->count > 0 &&
           bsearch(&stamp, finished->stamps, finished->count, sizeof stamp, compare_stamps) != NULL;
}

void finished_store(const Finished *finished) {
    cache_write(CACHE_NAME, finished->stamps, finished->count * sizeof(Stamp));
}
