/* How long a review takes, how that grows with the game, and how much it leaves unexplained.
 * Exits 1 if a bound is passed. Run it from a Release build. */
#include "ai/review/review.h"
#include "ai/bots/bots.h"
#include "ai/bots/rng.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    GAMES = 10,
    MAX_SECONDS = 2,
    MAX_GROWTH = 12,
    SHORT_ROLLS = 500,
};

static void require(bool done) {
    if (!done) {
        fputs("There is not enough memory.\n", stderr);
        exit(1);
    }
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool leaves_the_track(const Table *table, int die) {
    MoveList list = moves_legal(&table->record.rules, &table->position, die);
    return list.count > 0 && step_in_home(BOARD_FOUR, list.moves[list.count - 1].to);
}

/* With `endless`, a die that could bring a piece home is thrown again, while another is left. */
static Table game_of(uint64_t seed, size_t rolls, bool endless) {
    Setup setup = setup_default();
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        setup.seats[colour] = (Seat){SEAT_BOT, "medium"};
    }
    Table table;
    require(table_start(&table, &setup));
    Rng rng = {seed};
    while (table_pending(&table) == PENDING_ROLL && table.record.roll_count < rolls) {
        int die = 1 + rng_below(&rng, DIE_FACES);
        for (int tried = 1; endless && tried < DIE_FACES && leaves_the_track(&table, die);
             tried++) {
            die = die % DIE_FACES + 1;
        }
        require(table_roll(&table, die));
        if (table_pending(&table) == PENDING_MOVE) {
            Move move = bot_choose(BOT_MEDIUM, &setup.rules, &table.position, die, seed);
            table_move(&table, move.from);
        }
    }
    return table;
}

static double timed_review(Review *review, const Table *table) {
    double start = seconds();
    require(review_begin(review, NULL, network_built_in(), table));
    review_step(review, review->total);
    return seconds() - start;
}

static bool measure_usual(void) {
    double total = 0;
    double remainders = 0;
    double largest = 0;
    size_t rolls = 0;
    for (int game = 1; game <= GAMES; game++) {
        Table table = game_of((uint64_t)game, RECORD_MAX_ROLLS, false);
        Review review;
        total += timed_review(&review, &table);
        rolls += review.total;
        for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
            double remainder = review.seats[colour].remainder;
            remainder = remainder < 0 ? -remainder : remainder;
            remainders += remainder;
            largest = remainder > largest ? remainder : largest;
        }
        review_free(&review);
        table_free(&table);
    }
    printf("A game of %zu rolls: %.2f s\n", rolls / GAMES, total / GAMES);
    printf("A seat's remainder: mean %.1f points, largest %.1f\n",
           100 * remainders / (GAMES * USUAL_COLOURS), 100 * largest);
    return total / GAMES <= MAX_SECONDS;
}

/* Crowded boards cost more, so both lengths are of one kind of game. */
static bool measure_growth(void) {
    double taken[2];
    size_t rolls[2];
    for (int i = 0; i < 2; i++) {
        Table table = game_of(1, i == 0 ? SHORT_ROLLS : 10 * SHORT_ROLLS, true);
        Review review;
        taken[i] = timed_review(&review, &table);
        rolls[i] = review.total;
        review_free(&review);
        table_free(&table);
    }
    double growth = taken[1] / taken[0];
    printf("%zu rolls: %.2f s; %zu rolls: %.1f times as long\n", rolls[0], taken[0], rolls[1],
           growth);
    return rolls[1] == 10 * rolls[0] && growth <= MAX_GROWTH;
}

int main(void) {
    bool within = measure_usual();
    within &= measure_growth();
    return within ? 0 : 1;
}
