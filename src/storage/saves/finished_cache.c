#include "storage/saves/finished_cache.h"

#include "base/cache.h"

#include <stdlib.h>

/* The file is the bare stamps, so its version is in its name. */
#define CACHE_NAME "finished-1"

static int compare_stamps(const void *a, const void *b) {
    Stamp first = *(const Stamp *)a;
    Stamp second = *(const Stamp *)b;
    return (first > second) - (first < second);
}

FinishedCache finished_cache_load(void) {
    size_t size = 0;
    Stamp *stamps = cache_read(CACHE_NAME, &size);
    if (stamps == NULL) {
        return (FinishedCache){0};
    }
    FinishedCache finished = {stamps, size / sizeof(Stamp)};
    qsort(finished.stamps, finished.count, sizeof(Stamp), compare_stamps);
    return finished;
}

bool finished_cache_has(const FinishedCache *finished, Stamp stamp) {
    return finished->count > 0 &&
           bsearch(&stamp, finished->stamps, finished->count, sizeof stamp, compare_stamps) != NULL;
}

void finished_cache_store(const FinishedCache *finished) {
    cache_write(CACHE_NAME, finished->stamps, finished->count * sizeof(Stamp));
}
