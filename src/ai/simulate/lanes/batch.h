/* A batch: 256 games side by side, which all take their next roll at once.
 *
 * A game is a column of bytes, its lane. A row holds the same byte of every game, so one vector
 * instruction does the same to 16, 32 or 64 games. Each game keeps its seats in the order of
 * play, with the one to roll first: when a turn ends, the seats shift up by one in that lane
 * alone. So the mover's pieces are always in the same four rows, whatever its colour.
 *
 * Lane 0 has "red=0,0,5,44 green=0,0,0,28 turn=red", and red rolls a 3:
 *
 *                   before           after
 *     steps[0]      0  0  5 44       0  0  0  0      Red went from 5 to 8, which green calls 28,
 *     steps[1]      0  0  0 28       0  0  8 44      and captured. Then the seats shifted.
 *     tags[0]       0  (red)         20 (green)
 *     tags[1]       20 (green)       0  (red)
 *
 * Steps are each seat's own, as in src/core/rules, but in any order: the mover's are sorted as it
 * rolls. With fewer than four pieces, the spare ones are parked at the far end of home, where they
 * leave just the squares that the smaller home has. */
#pragma once

#include "ai/simulate/lanes/lanes.h"

/* Given a count, clang would unroll before it inlines, while the bounds are still unknown. */
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

enum {
    BATCH_ROUNDS = 16, /* The rolls between two looks for finished games. */
    STEP_DEEPEST = USUAL_LAST_TRACK + MAX_PIECES,
    LANE_PLAYING = 0xFF,
};

/* What travels with a seat besides its pieces. */
enum {
    TAG_START = 31,   /* The bits that hold the square of its START. */
    TAG_ENTERED = 32, /* It has had a piece out of its base. Kept up under tries=opening. */
    TAG_GREEDY = 64,
};

typedef struct {
    _Alignas(64) uint8_t lanes[LANE_COUNT];
} LaneRow;

typedef struct {
    LaneRow steps[USUAL_COLOURS][MAX_PIECES];
    LaneRow tags[USUAL_COLOURS];
    LaneRow missed;
    LaneRow
        playing; /* LANE_PLAYING, or 0 in an empty lane and after a win. The winner stays first. */
    LaneRow rolls; /* Made in the last call of Kernel.roll. */
} LaneBatch;

/* Random bytes for one roll of every game. Of a byte's 256 values, 252 divide evenly among six
 * faces, and among one to four moves. A game that draws any of the other four sits the round out,
 * so dice and choices are exactly uniform. */
typedef struct {
    LaneRow die;
    LaneRow choice;
} Noise;

/* One SFC64 generator (Chris Doty-Humphrey's design) for every eight lanes. */
typedef struct {
    _Alignas(64) uint64_t words[3][LANE_COUNT / sizeof(uint64_t)];
    uint64_t counter;
} Generators;

/* What is the same in every game of a job. */
typedef struct {
    Rules rules;
    ColourSet seats;
    bool any_greedy;
    uint8_t parked_sum; /* Of the spare pieces' steps. */
} LanePlan;

/* The vector code of one width. */
typedef struct {
    void (*draw)(Generators *generators, Noise noise[BATCH_ROUNDS]);
    void (*roll)(const LanePlan *plan, LaneBatch *batch, const Noise *noise, int rounds);
} Kernel;

extern const Kernel KERNEL_PORTABLE;
#ifdef HAS_WIDE_VECTORS
extern const Kernel KERNEL_AVX2;
extern const Kernel KERNEL_AVX512;
#endif

/* One game, as it goes into a lane. */
typedef struct {
    uint8_t steps[USUAL_COLOURS][MAX_PIECES];
    uint8_t tags[USUAL_COLOURS];
    uint8_t missed;
} Column;

const Kernel *batch_kernel(Vectors vectors);
LanePlan batch_plan(const LanesJob *job);
Generators batch_generators(uint64_t seed, uint64_t block);
Column batch_column(const Position *position, const Bot bots[COLOUR_COUNT]);

static inline void batch_begin_game(LaneBatch *batch, int lane, const Column *column) {
    UNROLLED for (int seat = 0; seat < USUAL_COLOURS; seat++) {
        UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
            batch->steps[seat][piece].lanes[lane] = column->steps[seat][piece];
        }
        batch->tags[seat].lanes[lane] = column->tags[seat];
    }
    batch->missed.lanes[lane] = column->missed;
    batch->playing.lanes[lane] = LANE_PLAYING;
}

/* The colour of a lane's `seat`, counted from the one to roll. */
static inline Colour batch_colour(const LaneBatch *batch, int lane, int seat) {
    return (Colour)((batch->tags[seat].lanes[lane] & TAG_START) / USUAL_SPACING);
}
