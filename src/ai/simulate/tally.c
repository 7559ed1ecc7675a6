#include "ai/simulate/tally.h"

static uint64_t square(int64_t number) {
    return (uint64_t)(number * number);
}

static bool first_won(const LanesResult *game) {
    return colour_in(game->winners, game->first);
}

void tally_count(Tally *tally, const GameResult *game) {
    LanesTally *counts = &tally->counts;
    uint32_t rolls = game->counted.rolls;
    counts->games++;
    counts->rolls += rolls;
    counts->first_wins += first_won(&game->counted);
    counts->lengths[rolls < LANES_LENGTHS ? rolls : LANES_LENGTHS - 1]++;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        counts->wins[colour] += colour_in(game->counted.winners, colour);
        tally->without_luck[colour] += game->without_luck[colour];
        tally->without_luck_squared[colour] += square(game->without_luck[colour]);
    }
}

void tally_count_pair(PairedTally *tally, const GameResult *before, const GameResult *after) {
    tally_count(&tally->before, before);
    tally_count(&tally->after, after);
    SquaredChanges *squares = &tally->squares;
    squares->rolls += square((int64_t)after->counted.rolls - before->counted.rolls);
    squares->first_wins += first_won(&after->counted) != first_won(&before->counted);
    ColourSet won_once = before->counted.winners ^ after->counted.winners;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        squares->wins[colour] += colour_in(won_once, colour);
        squares->without_luck[colour] +=
            square(after->without_luck[colour] - before->without_luck[colour]);
    }
}

static void add_games(Tally *sum, const Tally *more) {
    sum->counts.games += more->counts.games;
    sum->counts.rolls += more->counts.rolls;
    sum->counts.first_wins += more->counts.first_wins;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        sum->counts.wins[colour] += more->counts.wins[colour];
        sum->without_luck[colour] += more->without_luck[colour];
        sum->without_luck_squared[colour] += more->without_luck_squared[colour];
    }
    for (int rolls = 0; rolls < LANES_LENGTHS; rolls++) {
        sum->counts.lengths[rolls] += more->counts.lengths[rolls];
    }
}

void tally_add(PairedTally *sum, const PairedTally *more) {
    add_games(&sum->before, &more->before);
    add_games(&sum->after, &more->after);
    sum->squares.rolls += more->squares.rolls;
    sum->squares.first_wins += more->squares.first_wins;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        sum->squares.wins[colour] += more->squares.wins[colour];
        sum->squares.without_luck[colour] += more->squares.without_luck[colour];
    }
}
