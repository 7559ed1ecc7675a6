#include "ai/simulate/figures.h"

#include <math.h>

static const double Z = FIGURES_Z;

/* The histogram has bars for so many of the games; the few longer ones share the last. */
static const double SHOWN_SHARE = 0.999;

static const int WIDTHS[] = {1, 2, 5, 10, 20, 25, 50, 100, 200};
enum {
    WIDEST_BAR = 500
};
_Static_assert(LANES_LENGTHS <= WIDEST_BAR * HISTOGRAM_MAX_BARS, "the widest bars hold any game");

Measured figures_share(uint64_t wins, uint64_t games) {
    double count = (double)games;
    double share = (double)wins / count;
    double centre = ((double)wins + Z * Z / 2) / (count + Z * Z);
    double margin = Z * sqrt(count * share * (1 - share) + Z * Z / 4) / (count + Z * Z);
    return (Measured){share, wins > 0 ? centre - margin : 0, wins < games ? centre + margin : 1};
}

Measured figures_first_edge(const Tally *tally, const Position *start) {
    Measured share = figures_share(tally->counts.first_wins, tally->counts.games);
    double fair =
        (double)colour_count(position_team(start, start->turn)) / colour_count(start->seats);
    return (Measured){share.value - fair, share.low - fair, share.high - fair};
}

/* Student's t in place of Z, which is too narrow for a few games. From three degrees of freedom
 * on, Fisher's series is right to 1%. */
static double student(uint64_t freedom) {
    if (freedom < 3) {
        return freedom == 1 ? 12.706 : 4.303;
    }
    double n = (double)freedom;
    return Z + (2.372272 + (2.822499 + 2.555850 / n) / n) / n;
}

Measured figures_mean(double sum, double squares, uint64_t count) {
    double mean = sum / (double)count;
    if (count == 1) {
        return (Measured){mean, -INFINITY, INFINITY};
    }
    double variance = fmax(0, squares - sum * mean) / (double)(count - 1);
    double margin = student(count - 1) * sqrt(variance / (double)count);
    return (Measured){mean, mean - margin, mean + margin};
}

static double as_chance(double value) {
    return fmin(1, fmax(0, value));
}

Measured figures_without_luck(const Tally *tally, Colour colour) {
    double sum = (double)tally->without_luck[colour] / LUCK_SCALE;
    double squares = (double)tally->without_luck_squared[colour] / LUCK_SCALE / LUCK_SCALE;
    Measured mean = figures_mean(sum, squares, tally->counts.games);
    return (Measured){as_chance(mean.value), as_chance(mean.low), as_chance(mean.high)};
}

Measured figures_length(const Tally *tally) {
    const LanesTally *counts = &tally->counts;
    double squares = 0;
    for (int rolls = 0; rolls < LANES_LENGTHS; rolls++) {
        squares += (double)counts->lengths[rolls] * rolls * rolls;
    }
    Measured mean = figures_mean((double)counts->rolls, squares, counts->games);
    mean.low = fmax(1, mean.low);
    return mean;
}

int figures_length_quantile(const Tally *tally, double share) {
    double wanted = fmax(1, share * (double)tally->counts.games);
    uint64_t ended = 0;
    for (int rolls = 0; rolls < LANES_LENGTHS - 1; rolls++) {
        ended += tally->counts.lengths[rolls];
        if ((double)ended >= wanted) {
            return rolls;
        }
    }
    return LANES_LENGTHS - 1;
}

static int bars_between(int shortest, int longest, int width) {
    return longest / width - shortest / width + 1;
}

/* The narrowest round width at which the bars are few enough. */
static int bar_width(int shortest, int longest) {
    for (size_t i = 0; i < sizeof WIDTHS / sizeof WIDTHS[0]; i++) {
        if (bars_between(shortest, longest, WIDTHS[i]) <= HISTOGRAM_MAX_BARS) {
            return WIDTHS[i];
        }
    }
    return WIDEST_BAR;
}

Histogram figures_histogram(const Tally *tally) {
    int shortest = figures_length_quantile(tally, 0);
    int longest = figures_length_quantile(tally, SHOWN_SHARE);
    int width = bar_width(shortest, longest);
    Histogram histogram = {
        .from = shortest / width * width,
        .width = width,
        .count = bars_between(shortest, longest, width),
    };
    int bar = 0;
    for (int rolls = shortest; rolls < LANES_LENGTHS; rolls++) {
        if (bar + 1 < histogram.count && rolls == histogram.from + (bar + 1) * width) {
            bar++;
        }
        histogram.games[bar] += tally->counts.lengths[rolls];
    }
    return histogram;
}
