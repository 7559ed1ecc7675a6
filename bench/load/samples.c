#include "load/tally.h"

#include "load/support.h"

#include <stdlib.h>

void tally_add(Tally *tally, double value) {
    if (tally->count == tally->capacity) {
        tally->capacity = 2 * tally->capacity + 1024;
        tally->values = resize(tally->values, tally->capacity * sizeof *tally->values);
    }
    tally->values[tally->count++] = value;
}

static int compare(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double tally_percentile(Tally *tally, size_t percent) {
    if (tally->count == 0) {
        return 0;
    }
    qsort(tally->values, tally->count, sizeof *tally->values, compare);
    return tally->values[(tally->count - 1) * percent / 100];
}

void tally_clear(Tally *tally) {
    free(tally->values);
    *tally = (Tally){0};
}
