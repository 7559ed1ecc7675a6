/* How often perfect play follows some rules of thumb, in perfect games of three pieces.
 * Usage: bench_lessons, after `covece solve --pieces 3`. */
#include "ai/bots/rng.h"
#include "ai/tablebase/cache/cache.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    GAMES = 100000,
    PIECES = 3,
    OPPONENTS_START = STEP_START + 2 * SQUARES_BETWEEN_STARTS,
};

static const Rules TRADITIONAL = {0};

static Colour opponent(const Position *position) {
    return colour_after(position->seats, position->turn);
}

static bool captures(const Position *position, const Prospect *prospect) {
    (void)position;
    return prospect->move.captures;
}

static bool enters(const Position *position, const Prospect *prospect) {
    (void)position;
    return prospect->move.from == STEP_BASE;
}

static bool keeps_off_start(const Position *position, const Prospect *prospect) {
    return position_in_base(position, opponent(position)) == 0 ||
           !position_has_piece(&prospect->after, position->turn, OPPONENTS_START);
}

static bool stays_behind(const Position *position, const Prospect *prospect) {
    Move move = prospect->move;
    bool passes = false;
    for (Step step = move.from + 1; step < move.to && step_on_track(move.to); step++) {
        passes |=
            position_occupant(position, step_to_square(position->turn, step)) == opponent(position);
    }
    return !passes;
}

static bool comes_home(const Position *position, const Prospect *prospect) {
    (void)position;
    return step_on_track(prospect->move.from) && step_in_home(prospect->move.to);
}

static bool tidies_home(const Position *position, const Prospect *prospect) {
    (void)position;
    return step_in_home(prospect->move.from);
}

/* A lesson is put to the test where one move follows it and another does not. */
typedef struct {
    const char *name;
    bool (*follows)(const Position *position, const Prospect *prospect);
    long tests;
    long right;
    double gain; /* The best move that follows it, less the best that does not. */
} Lesson;

static void put_to_test(Lesson *lesson, const Position *position, const Prospects *ranked) {
    const Prospect *best[2] = {NULL, NULL};
    for (int i = ranked->count - 1; i >= 0; i--) {
        const Prospect *prospect = &ranked->moves[i];
        if (prospect->move.captures && lesson->follows != captures) {
            return; /* That would drown the other lessons. */
        }
        best[lesson->follows(position, prospect)] = prospect;
    }
    if (best[0] == NULL || best[1] == NULL) {
        return;
    }
    double gain = best[1]->chances.of[position->turn] - best[0]->chances.of[position->turn];
    lesson->tests++;
    lesson->right += gain >= 0;
    lesson->gain += gain;
}

static bool play_game(const Oracle *oracle, Rng *rng, Lesson *lessons, size_t count) {
    Position position = position_opening(colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN), PIECES,
                                         false, COLOUR_RED);
    while (!position_is_over(&position)) {
        int die = rng_below(rng, DIE_FACES) + 1;
        Prospects ranked;
        if (!oracle_rank(oracle, &TRADITIONAL, &position, die, &ranked)) {
            return false;
        }
        for (size_t i = 0; i < count && ranked.count > 1; i++) {
            put_to_test(&lessons[i], &position, &ranked);
        }
        position = ranked.moves[0].after;
    }
    return true;
}

static void warn(void *context, const char *path, const Problem *problem, const char *remedy) {
    (void)context;
    (void)remedy;
    fprintf(stderr, "%s: %s\n", path, problem->reason);
}

int main(void) {
    Lesson lessons[] = {
        {.name = "capture", .follows = captures},
        {.name = "bring a piece out", .follows = enters},
        {.name = "keep off their START", .follows = keeps_off_start},
        {.name = "do not overtake", .follows = stays_behind},
        {.name = "come home", .follows = comes_home},
        {.name = "move up in home", .follows = tidies_home},
    };
    size_t count = sizeof lessons / sizeof lessons[0];
    Shelf *shelf = shelf_open(&(ShelfOptions){"covece solve", warn, NULL});
    Rng rng = {1};
    bool played = true;
    for (int game = 0; game < GAMES && played; game++) {
        played = play_game(shelf_oracle(shelf), &rng, lessons, count);
    }
    shelf_close(shelf);
    if (!played) {
        fputs("first run: covece solve --pieces 3\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < count; i++) {
        const Lesson *lesson = &lessons[i];
        double tests = (double)lesson->tests;
        printf("%-22s %8ld choices, right in %5.1f%%, mean gain %5.2f points\n", lesson->name,
               lesson->tests, 100 * (double)lesson->right / tests, 100 * lesson->gain / tests);
    }
    return EXIT_SUCCESS;
}
