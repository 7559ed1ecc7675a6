/* What each bot gives away against perfect play. Hard plays itself, two seats opposite. Wherever
 * the four-piece endgame table covers a roll with a choice, every bot is asked for its move. */
#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/tablebase/solver/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const Bot ASKED[] = {BOT_EASY, BOT_GREEDY, BOT_MEDIUM, BOT_HARD, BOT_EXPERT};
enum {
    ASKED_COUNT = sizeof ASKED / sizeof ASKED[0]
};

typedef struct {
    long decisions;
    double lost[ASKED_COUNT]; /* In percentage points. */
    double squares[ASKED_COUNT];
} Tally;

static double points_after(const Values *values, const Position *position, int die, Move move) {
    Position after = moves_apply(&values->sides.rules, position, die, move);
    return 100 * values_chance(values, &after, position->turn);
}

static void judge(const Values *values, const Position *position, int die, Rng *rng, Tally *tally) {
    const Rules *rules = &values->sides.rules;
    MoveList legal = moves_legal(rules, position, die);
    if (legal.count < 2 || values_slice(values, position) < 0) {
        return;
    }
    double best = 0;
    for (int i = 0; i < legal.count; i++) {
        best = fmax(best, points_after(values, position, die, legal.moves[i]));
    }
    for (int i = 0; i < ASKED_COUNT; i++) {
        Move move = bot_choose(ASKED[i], rules, position, die, rng_next(rng));
        double lost = best - points_after(values, position, die, move);
        tally->lost[i] += lost;
        tally->squares[i] += lost * lost;
    }
    tally->decisions++;
}

static void play_game(const Values *values, Rng *rng, Tally *tally) {
    const Rules *rules = &values->sides.rules;
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    Position position = position_opening(seats, MAX_PIECES, false, COLOUR_RED);
    while (!position_is_over(&position)) {
        int die = 1 + rng_below(rng, DIE_FACES);
        judge(values, &position, die, rng, tally);
        position =
            moves_apply(rules, &position, die, bot_choose(BOT_HARD, rules, &position, die, 0));
    }
}

int main(int argc, char **argv) {
    long decisions = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (decisions < 2) {
        fputs("usage: bench_losses ENDGAME-TABLE DECISIONS SEED\n", stderr);
        return 2;
    }
    Tablebase file;
    Problem problem;
    if (!tablebase_open(&file, argv[1], &(TablebaseKind){.pieces = MAX_PIECES, .endgames = true},
                        &problem)) {
        char reason[PROBLEM_TEXT_SIZE];
        problem_write(&problem, problem.reason, reason, sizeof reason);
        fprintf(stderr, "%s: %s\n", argv[1], reason);
        return 1;
    }
    Rng rng = {strtoull(argv[3], NULL, 10)};
    Tally tally = {0};
    while (tally.decisions < decisions) {
        play_game(&file.values, &rng, &tally);
    }
    printf("Points given away for each of %ld decisions, with 95%% intervals\n", tally.decisions);
    for (int i = 0; i < ASKED_COUNT; i++) {
        double count = (double)tally.decisions;
        double mean = tally.lost[i] / count;
        double error = 1.96 * sqrt((tally.squares[i] / count - mean * mean) / count);
        printf("%-8s %.4f ± %.4f\n", bot_name(ASKED[i]), mean, error);
    }
    tablebase_close(&file);
    return 0;
}
