/* Tests each width of the tuned path against src/core/rules and src/ai/bots, one roll at a time. */
#include "ai/bots/rng.h"
#include "ai/simulate/lanes/batch.h"
#include "core/rules/notation.h"
#include "unit.h"

#include <string.h>

enum {
    USABLE_BYTES = 252,
    ROUNDS = 20,
};

static bool is_usable(uint8_t noise) {
    return (uint8_t)(noise + 128) < USABLE_BYTES;
}

static int one_of_three(uint8_t noise) {
    return 2 - (uint8_t)(noise + 128) / (USABLE_BYTES / 3);
}

static int die_of(uint8_t noise) {
    return 2 * one_of_three(noise) + noise % 2 + 1;
}

static Position after_roll(const LanesJob *job, const Position *position, int die, uint8_t choice) {
    MoveList legal = moves_legal(&job->rules, position, die);
    Move move = legal.moves[0];
    if (job->bots[position->turn] == BOT_GREEDY) {
        move = bot_choose(BOT_GREEDY, &job->rules, position, die, 0);
    } else if (legal.count > 1) {
        move = legal.moves[legal.count == 3 ? one_of_three(choice) : choice % legal.count];
    }
    return moves_apply(&job->rules, position, die, move);
}

static Position position_in(const LaneBatch *batch, int lane, const LanesJob *job) {
    Position position = {.pieces = job->start.pieces, .seats = job->start.seats};
    for (int seat = 0; seat < colour_count(position.seats); seat++) {
        Colour colour = batch_colour(batch, lane, seat);
        for (int piece = 0; piece < position.pieces; piece++) {
            position_shift(&position, colour, STEP_BASE, batch->steps[seat][piece].lanes[lane]);
        }
        if (job->rules.value[RULE_TRIES] == TRIES_OPENING &&
            (batch->tags[seat].lanes[lane] & TAG_ENTERED) != 0 &&
            position_in_base(&position, colour) == position.pieces) {
            position.returned |= colour_bit(colour);
        }
    }
    position.turn = batch_colour(batch, lane, 0);
    position.missed = batch->missed.lanes[lane];
    if (batch->playing.lanes[lane] != LANE_PLAYING) {
        position.done[position.done_count++] = position.turn;
        position.turn = COLOUR_NONE;
    }
    return position;
}

static void begin(LaneBatch *batch, int lane, const LanesJob *job, const Position *position) {
    Column column = batch_column(position, job->bots);
    batch_begin_game(batch, lane, &column);
}

static void check_lane(const LaneBatch *batch, int lane, const LanesJob *job,
                       const Position *wanted) {
    Position found = position_in(batch, lane, job);
    if (!position_equal(&found, wanted)) {
        fail_msg("Under \"%s\", found %s, not %s", notation_rules(&job->rules).text,
                 notation_position(&found).text, notation_position(wanted).text);
    }
}

/* Each lane begins further into one long run of games, so a few rounds meet every stage of play. */
static void spread_games(const LanesJob *job, Rng *rng, Position positions[LANE_COUNT]) {
    Position position = job->start;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        positions[lane] = position;
        for (int roll = 0; roll < 5; roll++) {
            int die = 1 + rng_below(rng, DIE_FACES);
            position = after_roll(job, &position, die, (uint8_t)rng_below(rng, 100));
            position = position_is_over(&position) ? job->start : position;
        }
    }
}

/* Returns how many games ended. They stay in their lanes, which must not change any more. */
static int follow(const LanesJob *job, Rng *rng, int rounds) {
    Position positions[LANE_COUNT];
    spread_games(job, rng, positions);
    LaneBatch batches[VECTORS_AVX512 + 1] = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        begin(&batches[0], lane, job, &positions[lane]);
    }
    batches[VECTORS_AVX2] = batches[VECTORS_AVX512] = batches[0];

    LanePlan plan = batch_plan(job);
    int ended = 0;
    for (int round = 0; round < rounds; round++) {
        Noise noise;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            noise.die.lanes[lane] = (uint8_t)rng_next(rng);
            noise.choice.lanes[lane] = (uint8_t)rng_next(rng);
        }
        for (Vectors vectors = VECTORS_PORTABLE; vectors <= vectors_widest(); vectors++) {
            batch_kernel(vectors)->roll(&plan, &batches[vectors], &noise, 1);
            assert_int_equal(memcmp(&batches[vectors], &batches[0], sizeof(LaneBatch)), 0);
        }
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            Position *position = &positions[lane];
            uint8_t die = noise.die.lanes[lane];
            uint8_t choice = noise.choice.lanes[lane];
            bool rolls = !position_is_over(position) && is_usable(die) && is_usable(choice);
            if (rolls) {
                *position = after_roll(job, position, die_of(die), choice);
                ended += position_is_over(position);
            }
            assert_int_equal(batches[0].rolls.lanes[lane], rolls);
            check_lane(&batches[0], lane, job, position);
        }
    }
    return ended;
}

static LanesJob any_job(Rng *rng, ColourSet seats, int pieces, bool with_greedy) {
    LanesJob job = {
        .start = position_opening(seats, pieces, rng_below(rng, 2) == 0, colour_first(seats)),
    };
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        job.bots[colour] = with_greedy && rng_below(rng, 2) == 0 ? BOT_GREEDY : BOT_RANDOM;
    }
    return job;
}

TEST(every_seating_and_number_of_pieces_follows_the_rules) {
    Rng rng = {1};
    for (int seats = 0; seats < 1 << USUAL_COLOURS; seats++) {
        for (int pieces = 1; colour_count((ColourSet)seats) >= MIN_SEATS && pieces <= MAX_PIECES;
             pieces++) {
            LanesJob randoms = any_job(&rng, (ColourSet)seats, pieces, false);
            LanesJob mixed = any_job(&rng, (ColourSet)seats, pieces, true);
            assert_true(follow(&randoms, &rng, ROUNDS) + follow(&mixed, &rng, ROUNDS) > 0);
        }
    }
}

TEST(every_mix_of_house_rules_that_it_accepts_is_followed) {
    static const ColourSet SEATINGS[] = {0xF, 0x5, 0xB, 0xF, 0x9};
    Rng rng = {2};
    int ended = 0;
    int mixes = 1;
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        mixes *= rule_value_count(rule);
    }
    for (int mix = 0; mix < mixes; mix++) {
        int pieces = mix % 3 == 0 ? 1 + rng_below(&rng, MAX_PIECES) : MAX_PIECES;
        LanesJob job = any_job(&rng, SEATINGS[mix % 5], pieces, rng_below(&rng, 2) == 0);
        int rest = mix;
        for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
            job.rules.value[rule] = (uint8_t)(rest % rule_value_count(rule));
            rest /= rule_value_count(rule);
        }
        ended += lanes_can_play(&job) ? follow(&job, &rng, ROUNDS) : 0;
    }
    assert_true(ended > 0);
}

TEST(whole_games_of_four_random_follow_the_rules) {
    Rng rng = {3};
    LanesJob job = any_job(&rng, 0xF, MAX_PIECES, false);
    assert_true(follow(&job, &rng, 500) > LANE_COUNT * 9 / 10);
}

/* Gives red every pair of random bytes, and counts how far each of its pieces went. */
static void count_outcomes(Vectors vectors, const LanesJob *job,
                           int counts[MAX_PIECES][DIE_FACES + 1]) {
    LanePlan plan = batch_plan(job);
    Column column = batch_column(&job->start, job->bots);
    for (int die = 0; die <= UINT8_MAX; die++) {
        LaneBatch batch = {0};
        Noise noise;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            batch_begin_game(&batch, lane, &column);
            noise.die.lanes[lane] = (uint8_t)die;
            noise.choice.lanes[lane] = (uint8_t)lane;
        }
        batch_kernel(vectors)->roll(&plan, &batch, &noise, 1);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            int red = batch_colour(&batch, lane, 0) == COLOUR_RED ? 0 : 1;
            for (int piece = 0; piece < job->start.pieces; piece++) {
                counts[piece][batch.steps[red][piece].lanes[lane] - column.steps[0][piece]]++;
            }
        }
    }
}

TEST(each_die_with_each_choice_is_exactly_as_likely) {
    static const Step FREE_TO_MOVE[MAX_PIECES] = {2, 10, 18, 26};
    for (Vectors vectors = VECTORS_PORTABLE; vectors <= vectors_widest(); vectors++) {
        for (int pieces = 1; pieces <= MAX_PIECES; pieces++) {
            LanesJob job = {.start = position_opening(0x5, pieces, false, COLOUR_RED),
                            .bots = {BOT_RANDOM, BOT_RANDOM, BOT_RANDOM, BOT_RANDOM}};
            memcpy(job.start.steps[COLOUR_RED], FREE_TO_MOVE, (size_t)pieces);
            int counts[MAX_PIECES][DIE_FACES + 1] = {0};
            count_outcomes(vectors, &job, counts);
            for (int i = 0; i < pieces * DIE_FACES; i++) {
                assert_int_equal(counts[i / DIE_FACES][1 + i % DIE_FACES] * pieces * DIE_FACES,
                                 USABLE_BYTES * USABLE_BYTES);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seating_and_number_of_pieces_follows_the_rules),
        cmocka_unit_test(every_mix_of_house_rules_that_it_accepts_is_followed),
        cmocka_unit_test(whole_games_of_four_random_follow_the_rules),
        cmocka_unit_test(each_die_with_each_choice_is_exactly_as_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
