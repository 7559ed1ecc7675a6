/* Measurements, kept for their percentiles. */
#pragma once

#include <stddef.h>

/* All zeros is an empty one. */
typedef struct {
    double *values;
    size_t count;
    size_t capacity;
} Tally;

void tally_add(Tally *tally, double value);

/* 0 if it is empty. */
double tally_percentile(Tally *tally, size_t percent);

void tally_clear(Tally *tally);
