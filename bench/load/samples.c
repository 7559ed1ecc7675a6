#include "load/samples.h"

#include "load/support.h"

#include <stdlib.h>

void samples_add(Samples *samples, double value) {
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1024;
        samples->values = resize(samples->values, samples->capacity * sizeof *samples->values);
    }
    samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_percentile(Samples *samples, size_t percent) {
    if (samples->count == 0) {
        return 0;
    }
    qsort(samples->values, samples->count, sizeof *samples->values, compare);
    return samples->values[(samples->count - 1) * percent / 100];
}

void samples_clear(Samples *samples) {
    free(samples->values);
    *samples = (Samples){0};
}
