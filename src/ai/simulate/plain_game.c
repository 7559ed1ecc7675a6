#include "ai/simulate/plain_game.h"

#include "ai/simulate/luck.h"

#include <math.h>
#include <string.h>

static Position start_of_game(const LanesJob *job, uint64_t game) {
    Position start = job->start;
    uint64_t turns = job->rotates ? game % (uint64_t)colour_count(start.seats) : 0;
    for (; turns > 0; turns--) {
        start.turn = colour_after(start.seats, start.turn);
    }
    return start;
}

/* Both numbers are mixed, so that neither close seeds nor close games share their rolls. */
static Rng dice_of_game(uint64_t seed, uint64_t game) {
    Rng from_seed = {seed};
    Rng from_game = {rng_next(&from_seed) + game};
    return (Rng){rng_next(&from_game)};
}

/* Adds the rolls to `record`, unless that is NULL, for as long as it takes them. */
static bool play_out(const Contest *contest, LuckGame *game, bool weighs, Record *record) {
    const Chooser *chooser = contest->chooser;
    if (chooser != NULL && !chooser->begin_game(chooser->context, &contest->rules)) {
        return false;
    }
    while (!position_is_over(&game->position)) {
        if (!luck_roll(contest, game, weighs)) {
            return false;
        }
        if (record != NULL) {
            record_add_roll(record, game->last_roll);
        }
    }
    return true;
}

static bool play_and_keep(const Simulation *simulation, const LanesJob *job, uint64_t number,
                          const Contest *contest, LuckGame *game) {
    const RecordKeeper *keeper = simulation->keeper;
    if (keeper == NULL) {
        return play_out(contest, game, simulation->without_luck, NULL);
    }
    Record record = {.rules = job->rules, .start = game->position};
    bool done = play_out(contest, game, simulation->without_luck, &record);
    bool whole = record.roll_count == (size_t)game->rolls;
    done = done && keeper->keep(keeper->context, job, number, whole ? &record : NULL);
    record_free(&record);
    return done;
}

bool plain_game_play(const Simulation *simulation, const LanesJob *job, const Chooser *chooser,
                     uint64_t number, GameResult *result) {
    Contest contest = {
        .network = simulation->network,
        .rules = job->rules,
        .oracle = simulation->oracle,
        .chooser = chooser,
    };
    memcpy(contest.bots, job->bots, sizeof contest.bots);
    Position start = start_of_game(job, number);
    LuckGame game = luck_begin(&start, dice_of_game(job->seed, number));
    if (!play_and_keep(simulation, job, number, &contest, &game)) {
        return false;
    }
    *result = (GameResult){
        .counted = {position_winners(&game.position), start.turn, (uint32_t)game.rolls}};
    if (simulation->without_luck) {
        Chances chances = luck_taken_out(&contest, &game);
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            result->without_luck[colour] = llroundf(chances.of[colour] * LUCK_SCALE);
        }
    }
    return true;
}
