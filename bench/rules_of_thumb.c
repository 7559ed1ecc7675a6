/* How often perfect play follows some rules of thumb, in perfect games of three pieces.
 * Usage: bench_rules_of_thumb, after `covece solve --pieces 3`. */
#include "ai/bots/rng.h"
#include "ai/tablebase/cache/cache.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    GAMES = 100000,
    PIECES = 3,
    OPPONENTS_START = STEP_START + 2 * USUAL_SPACING,
};

static const Rules TRADITIONAL = {0};

static Colour opponent(const Position *position) {
    return colour_after(position->seats, position->turn);
}

static bool captures(const Position *position, const RatedMove *rated) {
    (void)position;
    return rated->move.captures;
}

static bool enters(const Position *position, const RatedMove *rated) {
    (void)position;
    return rated->move.from == STEP_BASE;
}

static bool keeps_off_start(const Position *position, const RatedMove *rated) {
    return position_in_base(position, opponent(position)) == 0 ||
           !position_has_piece(&rated->after, position->turn, OPPONENTS_START);
}

static bool stays_behind(const Position *position, const RatedMove *rated) {
    Move move = rated->move;
    bool passes = false;
    for (Step step = move.from + 1; step < move.to && step_on_track(BOARD_FOUR, move.to); step++) {
        passes |= position_occupant(position, step_to_square(BOARD_FOUR, position->turn, step)) ==
                  opponent(position);
    }
    return !passes;
}

static bool comes_home(const Position *position, const RatedMove *rated) {
    (void)position;
    return step_on_track(BOARD_FOUR, rated->move.from) && step_in_home(BOARD_FOUR, rated->move.to);
}

static bool tidies_home(const Position *position, const RatedMove *rated) {
    (void)position;
    return step_in_home(BOARD_FOUR, rated->move.from);
}

/* A rule is put to the test where one move follows it and another does not. */
typedef struct {
    const char *name;
    bool (*follows)(const Position *position, const RatedMove *rated);
    long tests;
    long right;
    double gain; /* The best move that follows it, less the best that does not. */
} RuleOfThumb;

static void put_to_test(RuleOfThumb *rule, const Position *position, const RankedMoves *ranked) {
    const RatedMove *best[2] = {NULL, NULL};
    for (int i = ranked->count - 1; i >= 0; i--) {
        const RatedMove *rated = &ranked->moves[i];
        if (rated->move.captures && rule->follows != captures) {
            return; /* That would drown the other rules. */
        }
        best[rule->follows(position, rated)] = rated;
    }
    if (best[0] == NULL || best[1] == NULL) {
        return;
    }
    double gain = best[1]->chances.of[position->turn] - best[0]->chances.of[position->turn];
    rule->tests++;
    rule->right += gain >= 0;
    rule->gain += gain;
}

static bool play_game(const Oracle *oracle, Rng *rng, RuleOfThumb *thumb_rules, size_t count) {
    Position position = position_opening(colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN), PIECES,
                                         false, COLOUR_RED);
    while (!position_is_over(&position)) {
        int die = rng_below(rng, DIE_FACES) + 1;
        RankedMoves ranked;
        if (!oracle_rank(oracle, &TRADITIONAL, &position, die, &ranked)) {
            return false;
        }
        for (size_t i = 0; i < count && ranked.count > 1; i++) {
            put_to_test(&thumb_rules[i], &position, &ranked);
        }
        position = ranked.moves[0].after;
    }
    return true;
}

static void warn(void *context, const char *path, const Problem *problem, const char *command) {
    (void)context;
    (void)command;
    fprintf(stderr, "%s: %s\n", path, problem->reason);
}

int main(void) {
    RuleOfThumb thumb_rules[] = {
        {.name = "capture", .follows = captures},
        {.name = "bring a piece out", .follows = enters},
        {.name = "keep off their START", .follows = keeps_off_start},
        {.name = "do not overtake", .follows = stays_behind},
        {.name = "come home", .follows = comes_home},
        {.name = "move up in home", .follows = tidies_home},
    };
    size_t count = sizeof thumb_rules / sizeof thumb_rules[0];
    TablebaseCache *cache =
        tablebase_cache_open(&(TablebaseCacheOptions){"covece solve", .warn = warn});
    Rng rng = {1};
    bool played = true;
    for (int game = 0; game < GAMES && played; game++) {
        played = play_game(tablebase_cache_oracle(cache), &rng, thumb_rules, count);
    }
    tablebase_cache_close(cache);
    if (!played) {
        fputs("first run: covece solve --pieces 3\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < count; i++) {
        const RuleOfThumb *rule = &thumb_rules[i];
        double tests = (double)rule->tests;
        printf("%-22s %8ld choices, right in %5.1f%%, mean gain %5.2f points\n", rule->name,
               rule->tests, 100 * (double)rule->right / tests, 100 * rule->gain / tests);
    }
    return EXIT_SUCCESS;
}
