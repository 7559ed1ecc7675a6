/* What a tally of at least one game tells, and how surely. */
#pragma once

#include "ai/simulate/simulate.h"

/* Standard errors on each side of a 95% interval. */
#define FIGURES_Z 1.959964

/* With its 95% confidence interval. */
typedef struct {
    double value;
    double low;
    double high;
} Measured;

enum {
    HISTOGRAM_MAX_BARS = 16
};

/* Bar `i` counts the games of `from + i * width` rolls and more, up to the next bar. The last one
 * takes all the longer games too. */
typedef struct {
    int from;
    int width;
    int count;
    uint64_t games[HISTOGRAM_MAX_BARS];
} Histogram;

/* Wilson's interval, which holds for few games and rare wins too. */
Measured figures_share(uint64_t wins, uint64_t games);

/* How much more often than its fair share the first to roll wins, where that roll rotates. */
Measured figures_first_edge(const Tally *tally, const Position *start);

/* A seat's winning chance, from its results less their luck. */
Measured figures_without_luck(const Tally *tally, Colour colour);

/* The mean number of rolls. */
Measured figures_length(const Tally *tally);

/* The fewest rolls within which at least `share` of the games ended. */
int figures_length_quantile(const Tally *tally, double share);

Histogram figures_histogram(const Tally *tally);

/* A mean from the sum of `count` values and of their squares. From one value it is unbounded. */
Measured figures_mean(double sum, double squares, uint64_t count);
