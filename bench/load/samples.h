/* Measurements, kept for their percentiles. */
#pragma once

#include <stddef.h>

/* All zeros is an empty one. */
typedef struct {
    double *values;
    size_t count;
    size_t capacity;
} Samples;

void samples_add(Samples *samples, double value);

/* 0 if it is empty. */
double samples_percentile(Samples *samples, size_t percent);

void samples_clear(Samples *samples);
