#include "solve_plain.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    int to;
    Step facing; /* Where it lands, in the other side's steps; STEP_BASE if that is in home. */
} PlainMove;

typedef struct {
    int index; /* In Sides. */
    int level;
    bool won;
    bool three_tries;
    uint64_t steps;  /* A bit for each step of the track that has a piece. */
    uint64_t facing; /* The same, in the other side's steps. */
    int move_counts[DIE_FACES];
    PlainMove moves[DIE_FACES][MAX_PIECES];
    int captured[USUAL_FIRST_HOME]; /* This side once its piece on that step is sent back. */
} PlainSide;

/* Red's winning chance, when red is to roll and when green is. */
typedef struct {
    float turn[2];
} Chances;

typedef struct {
    int count;
    PlainSide *sides; /* By falling level. */
    Chances *chances; /* By red's side, then green's. */
} Plain;

/* The roller's chance is `gain + pass × (its chance once the other is to roll)`. */
typedef struct {
    float gain;
    float pass;
} Turn;

static Step facing(Step step) {
    return step_on_track(BOARD_FOUR, step)
               ? square_to_step(BOARD_FOUR, COLOUR_GREEN,
                                step_to_square(BOARD_FOUR, COLOUR_RED, step))
               : STEP_BASE;
}

static void list_moves(const Sides *sides, const int *places, PlainSide *side) {
    Position position = sides_position(sides, side->index, sides->by_rank[0]);
    side->three_tries = position_tries(&sides->rules, &position, COLOUR_RED) > 1;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList legal = moves_legal(&sides->rules, &position, die);
        side->move_counts[die - 1] = legal.count;
        for (int i = 0; i < legal.count; i++) {
            Position after = moves_apply(&sides->rules, &position, die, legal.moves[i]);
            side->moves[die - 1][i] = (PlainMove){places[sides_index(sides, &after, COLOUR_RED)],
                                                  facing(legal.moves[i].to)};
        }
    }
    for (int piece = 0; piece < sides->pieces; piece++) {
        Step step = position.steps[COLOUR_RED][piece];
        if (step_on_track(BOARD_FOUR, step)) {
            Position after = position;
            position_shift(&after, COLOUR_RED, step, STEP_BASE);
            side->captured[step] = places[sides_index(sides, &after, COLOUR_RED)];
            side->steps |= UINT64_C(1) << step;
            side->facing |= UINT64_C(1) << facing(step);
        }
    }
}

static int by_falling_level(const void *left, const void *right) {
    const PlainSide *a = left;
    const PlainSide *b = right;
    return a->level != b->level ? b->level - a->level : a->index - b->index;
}

static Chances *chances_at(const Plain *plain, int red, int green) {
    return &plain->chances[(size_t)red * (size_t)plain->count + (size_t)green];
}

static void prepare(const Plain *plain, const Sides *sides, int *places) {
    for (int index = 0; index < plain->count; index++) {
        const Side *side = &sides->all[index];
        plain->sides[index] = (PlainSide){index, side_level(side, sides->pieces),
                                          .won = side_home(side) == sides_full_home(sides)};
    }
    qsort(plain->sides, (size_t)plain->count, sizeof(PlainSide), by_falling_level);
    for (int place = 0; place < plain->count; place++) {
        places[plain->sides[place].index] = place;
    }
    for (int red = 0; red < plain->count; red++) {
        if (!plain->sides[red].won) {
            list_moves(sides, places, &plain->sides[red]);
        }
        for (int green = 0; green < plain->count; green++) {
            float start = plain->sides[green].won ? 0 : 0.5F;
            start = plain->sides[red].won ? 1 : start;
            *chances_at(plain, red, green) = (Chances){{start, start}};
        }
    }
}

static inline Turn weigh(const Plain *plain, int mover, int other, bool is_green) {
    const PlainSide *side = &plain->sides[mover];
    const PlainSide *victim = &plain->sides[other];
    float sum = 0;
    int passes = 0;
    int faces = DIE_FACES;
    for (int die = 1; die <= DIE_FACES; die++) {
        int next_turn = die == DIE_SIX ? is_green : !is_green;
        float best = 0;
        for (int i = 0; i < side->move_counts[die - 1]; i++) {
            PlainMove move = side->moves[die - 1][i];
            int left = victim->steps >> move.facing & 1 ? victim->captured[move.facing] : other;
            float chance = is_green ? 1 - chances_at(plain, left, move.to)->turn[next_turn]
                                    : chances_at(plain, move.to, left)->turn[next_turn];
            best = chance > best ? chance : best;
        }
        sum += best;
        if (side->move_counts[die - 1] == 0) {
            /* A six with no move is thrown again. */
            faces -= die == DIE_SIX;
            passes += die != DIE_SIX;
        }
    }
    float gain = sum / (float)faces;
    float pass = (float)passes / (float)faces;
    return side->three_tries ? (Turn){gain * (1 + pass + pass * pass), pass * pass * pass}
                             : (Turn){gain, pass};
}

static bool is_live(const Plain *plain, int red, int green) {
    const PlainSide *a = &plain->sides[red];
    const PlainSide *b = &plain->sides[green];
    return !a->won && !b->won && (a->steps & b->facing) == 0;
}

/* Returns the largest change. */
static float sweep(const Plain *plain) {
    float change = 0;
    for (int red = 0; red < plain->count; red++) {
        for (int green = 0; green < plain->count; green++) {
            if (!is_live(plain, red, green)) {
                continue;
            }
            Turn reds = weigh(plain, red, green, false);
            Turn greens = weigh(plain, green, red, true);
            float given = 1 - greens.gain - greens.pass;
            float chance = (reds.gain + reds.pass * given) / (1 - reds.pass * greens.pass);
            Chances *chances = chances_at(plain, red, green);
            float step = fabsf(chance - chances->turn[0]);
            change = step > change ? step : change;
            *chances = (Chances){{chance, given + greens.pass * chance}};
        }
    }
    return change;
}

/* Returns the largest difference from the table, and leaves the table's values in `plain`. */
static double adopt(const Plain *plain, const Values *table, const int *places) {
    const Sides *sides = &table->sides;
    int full = sides_full_home(sides);
    double largest = 0;
    for (int red = 0; red < sides->first[full]; red++) {
        for (int home = 0; home < full; home++) {
            Run run = values_run(table, red, home, true);
            Run waiting = values_run(table, red, home, false);
            for (int at = 0; at < sides_in_home(sides, home); at++) {
                int green = places[sides->first[home] + at];
                double chance = (double)run_at(run, at) / CERTAIN;
                Chances *chances = chances_at(plain, places[red], green);
                double gap = fabs(chances->turn[0] - chance);
                *chances = (Chances){{(float)chance, (float)run_at(waiting, at) / CERTAIN}};
                largest = gap > largest && is_live(plain, places[red], green) ? gap : largest;
            }
        }
    }
    return largest;
}

bool solve_plain(const Values *table, double settled, bool from_table, PlainResult *result) {
    clock_t began = clock();
    size_t count = (size_t)table->sides.count;
    Plain plain = {(int)count, calloc(count, sizeof(PlainSide)),
                   calloc(count * count, sizeof(Chances))};
    int *places = calloc(count, sizeof(int));
    bool ready = plain.sides != NULL && plain.chances != NULL && places != NULL;
    if (ready) {
        prepare(&plain, &table->sides, places);
        if (from_table) {
            adopt(&plain, table, places);
        }
        clock_t prepared = clock();
        result->sweeps = 1;
        while (sweep(&plain) > settled) {
            result->sweeps++;
        }
        result->seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        result->sweep_seconds = (double)(clock() - prepared) / CLOCKS_PER_SEC / result->sweeps;
        result->difference = adopt(&plain, table, places);
    }
    free(places);
    free(plain.sides);
    free(plain.chances);
    return ready;
}
