#include "ai/simulate/change.h"

#include <math.h>

/* In halves of the 95% interval: about three standard errors. */
static const double CLEAR_MARGINS = 1.5;

static Measured as_difference_of_chances(Measured difference) {
    return (Measured){fmin(1, fmax(-1, difference.value)), fmin(1, fmax(-1, difference.low)),
                      fmax(-1, fmin(1, difference.high))};
}

/* Bonett and Price's interval. It adds a game won only before and one won only after, so it still
 * has a width when no game's result changed. */
static MeasuredChange change_in_share(uint64_t before, uint64_t after, uint64_t won_once,
                                      uint64_t games) {
    double gain = (double)after - (double)before;
    double count = (double)games + 2;
    double centre = gain / count;
    double margin = FIGURES_Z * sqrt((((double)won_once + 2) / count - centre * centre) / count);
    Measured difference = {gain / (double)games, centre - margin, centre + margin};
    return (MeasuredChange){(double)before / (double)games, (double)after / (double)games,
                            as_difference_of_chances(difference)};
}

MeasuredChange change_in_wins(const PairedTally *tally, Colour colour) {
    return change_in_share(tally->before.counts.wins[colour], tally->after.counts.wins[colour],
                           tally->squares.wins[colour], tally->before.counts.games);
}

MeasuredChange change_in_first_wins(const PairedTally *tally) {
    return change_in_share(tally->before.counts.first_wins, tally->after.counts.first_wins,
                           tally->squares.first_wins, tally->before.counts.games);
}

MeasuredChange change_without_luck(const PairedTally *tally, Colour colour) {
    int64_t gain = tally->after.without_luck[colour] - tally->before.without_luck[colour];
    double squares = (double)tally->squares.without_luck[colour] / LUCK_SCALE / LUCK_SCALE;
    Measured mean = figures_mean((double)gain / LUCK_SCALE, squares, tally->before.counts.games);
    return (MeasuredChange){figures_without_luck(&tally->before, colour).value,
                            figures_without_luck(&tally->after, colour).value,
                            as_difference_of_chances(mean)};
}

MeasuredChange change_in_length(const PairedTally *tally) {
    uint64_t games = tally->before.counts.games;
    double before = (double)tally->before.counts.rolls;
    double after = (double)tally->after.counts.rolls;
    return (MeasuredChange){before / (double)games, after / (double)games,
                            figures_mean(after - before, (double)tally->squares.rolls, games)};
}

bool change_is_clear(MeasuredChange change) {
    Measured difference = change.difference;
    bool leaves_out_zero = difference.low > 0 || difference.high < 0;
    double margin = (difference.high - difference.low) / 2;
    return leaves_out_zero && fabs(difference.value) > CLEAR_MARGINS * margin;
}
