#include "ai/simulate/lanes/batch.h"

#include "ai/bots/rng.h"

const Kernel *batch_kernel(Vectors vectors) {
    switch (vectors) {
#ifdef HAS_WIDE_VECTORS
    case VECTORS_AVX512:
        return &KERNEL_AVX512;
    case VECTORS_AVX2:
        return &KERNEL_AVX2;
#endif
    default:
        return &KERNEL_PORTABLE;
    }
}

LanePlan batch_plan(const LanesJob *job) {
    LanePlan plan = {.rules = job->rules, .seats = job->start.seats};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        plan.any_greedy |= colour_in(plan.seats, colour) && job->bots[colour] == BOT_GREEDY;
    }
    for (int piece = job->start.pieces; piece < MAX_PIECES; piece++) {
        plan.parked_sum += (uint8_t)(USUAL_FIRST_HOME + piece);
    }
    return plan;
}

Generators batch_generators(uint64_t seed, uint64_t block) {
    /* Mixed twice, so that neighbouring seeds and neighbouring blocks share nothing. */
    Rng rng = {seed};
    rng.state = rng_next(&rng) + block;
    rng.state = rng_next(&rng);

    Generators generators = {0};
    for (int word = 0; word < 3; word++) {
        for (size_t i = 0; i < LANE_COUNT / sizeof(uint64_t); i++) {
            generators.words[word][i] = rng_next(&rng);
        }
    }
    return generators;
}

static uint8_t tag_of(const Position *position, Colour colour, Bot bot) {
    bool entered = position_in_base(position, colour) < position->pieces ||
                   colour_in(position->returned, colour);
    return (uint8_t)(step_to_square(BOARD_FOUR, colour, STEP_START) | (entered ? TAG_ENTERED : 0) |
                     (bot == BOT_GREEDY ? TAG_GREEDY : 0));
}

Column batch_column(const Position *position, const Bot bots[COLOUR_COUNT]) {
    Column column = {.missed = position->missed};
    Colour colour = position->turn;
    for (int seat = 0; seat < colour_count(position->seats); seat++) {
        for (int piece = 0; piece < MAX_PIECES; piece++) {
            bool parked = piece >= position->pieces;
            column.steps[seat][piece] =
                parked ? (Step)(USUAL_FIRST_HOME + piece) : position->steps[colour][piece];
        }
        column.tags[seat] = tag_of(position, colour, bots[colour]);
        colour = colour_after(position->seats, colour);
    }
    return column;
}
