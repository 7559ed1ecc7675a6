/* Deals a block's games to the lanes, and counts them as they end. A lane that falls free takes
 * the next game, and every game that begins is played out, so long games count like short ones. */
#include "ai/simulate/lanes/lanes.h"

#include "ai/simulate/lanes/batch.h"

#include <assert.h>
#include <string.h>

enum {
    GROUP_LANES = 64, /* As many as a word has bits. */
    GROUP_COUNT = LANE_COUNT / GROUP_LANES,
};

typedef struct {
    LaneBatch batch;
    uint32_t rolls[LANE_COUNT];  /* Of each lane's game so far. */
    Colour first[LANE_COUNT];    /* Who rolled first in it. */
    uint64_t busy[GROUP_COUNT];  /* A bit for each lane whose game is yet to be counted. */
    Column starts[COLOUR_COUNT]; /* By who rolls first. */
    Colour first_after[COLOUR_COUNT];
    Colour next_first;
    uint32_t waiting; /* Games not yet begun. */
} Block;

/* What the kernel plays. Any other game goes to the plain path. */
static const RuleSupport SUPPORTED = {{
    [RULE_TRIES] = RULE_VALUE(TRIES_OPENING) | RULE_VALUE(TRIES_STUCK) | RULE_VALUE(TRIES_ONE),
    [RULE_ENTER] = RULE_VALUE(DUTY_FORCED),
    [RULE_CLEAR] = RULE_VALUE(DUTY_FORCED),
    [RULE_CAPTURE] = RULE_VALUE(DUTY_FORCED),
    [RULE_HOME] = RULE_VALUE(HOME_JUMP),
    [RULE_START] = RULE_VALUE(START_SAFE),
}};

bool lanes_can_play(const LanesJob *job) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Bot bot = job->bots[colour];
        if (colour_in(job->start.seats, colour) && bot != BOT_RANDOM && bot != BOT_GREEDY) {
            return false;
        }
    }
    return rules_are_supported(&job->rules, &SUPPORTED);
}

static void prepare_starts(Block *block, const LanesJob *job) {
    ColourSet seats = job->start.seats;
    Position start = job->start;
    for (int seat = 0; seat < colour_count(seats); seat++) {
        Colour next = colour_after(seats, start.turn);
        block->starts[start.turn] = batch_column(&start, job->bots);
        block->first_after[start.turn] = job->rotates ? next : start.turn;
        start.turn = next;
        start.missed = 0;
    }
    block->next_first = job->start.turn;
}

static void begin_game(Block *block, int lane) {
    Colour first = block->next_first;
    batch_begin_game(&block->batch, lane, &block->starts[first]);
    block->first[lane] = first;
    block->rolls[lane] = 0;
    block->next_first = block->first_after[first];
    block->waiting--;
}

static void count_game(const Block *block, int lane, LanesTally *tally) {
    Colour winner = batch_colour(&block->batch, lane, 0);
    uint32_t rolls = block->rolls[lane];
    tally->games++;
    tally->rolls += rolls;
    tally->wins[winner]++;
    tally->first_wins += winner == block->first[lane];
    tally->lengths[rolls < LANES_LENGTHS ? rolls : LANES_LENGTHS - 1]++;
}

/* A bit for each of a group's lanes that is still playing. */
static uint64_t playing_lanes(const LaneBatch *batch, int group) {
    uint64_t bits = 0;
    UNROLLED for (int lane = 0; lane < GROUP_LANES; lane += 8) {
        uint64_t eight;
        memcpy(&eight, &batch->playing.lanes[group * GROUP_LANES + lane], sizeof eight);
        /* Each byte keeps a different bit, and the product's top byte is the sum of them all. */
        bits |= ((eight & 0x8040201008040201U) * 0x0101010101010101U >> 56) << lane;
    }
    return bits;
}

/* Counts the games that have ended, and begins others in their lanes. False when none is left. */
static bool replace_finished(Block *block, LanesTally *tally) {
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        block->rolls[lane] += block->batch.rolls.lanes[lane];
    }
    bool any_busy = false;
    for (int group = 0; group < GROUP_COUNT; group++) {
        uint64_t ended = block->busy[group] & ~playing_lanes(&block->batch, group);
        for (; ended != 0; ended &= ended - 1) {
            int bit = __builtin_ctzll(ended);
            count_game(block, group * GROUP_LANES + bit, tally);
            if (block->waiting > 0) {
                begin_game(block, group * GROUP_LANES + bit);
            } else {
                block->busy[group] &= ~(UINT64_C(1) << bit);
            }
        }
        any_busy |= block->busy[group] != 0;
    }
    return any_busy;
}

static void play_out(Vectors vectors, const LanesJob *job, uint64_t number, Block *block,
                     LanesTally *tally) {
    assert(lanes_can_play(job) && !position_is_over(&job->start));
    prepare_starts(block, job);
    for (int lane = 0; lane < LANE_COUNT && block->waiting > 0; lane++) {
        begin_game(block, lane);
        block->busy[lane / GROUP_LANES] |= UINT64_C(1) << lane % GROUP_LANES;
    }

    const Kernel *kernel = batch_kernel(vectors);
    LanePlan plan = batch_plan(job);
    Generators generators = batch_generators(job->seed, number);
    Noise noise[BATCH_ROUNDS];
    do {
        kernel->draw(&generators, noise);
        kernel->roll(&plan, &block->batch, noise, BATCH_ROUNDS);
    } while (replace_finished(block, tally));
}

void lanes_play_block(Vectors vectors, const LanesJob *job, uint64_t block, uint32_t games,
                      LanesTally *tally) {
    Block state = {.waiting = games};
    play_out(vectors, job, block, &state, tally);
}

void lanes_play_batch(Vectors vectors, const LanesJob *job, uint64_t block, uint32_t games,
                      LanesResult results[LANE_COUNT]) {
    assert(games <= LANE_COUNT);
    Block state = {.waiting = games};
    LanesTally unused = {0};
    play_out(vectors, job, block, &state, &unused);
    for (int lane = 0; lane < (int)games; lane++) {
        Colour winner = batch_colour(&state.batch, lane, 0);
        results[lane] = (LanesResult){colour_bit(winner), state.first[lane], state.rolls[lane]};
    }
}
