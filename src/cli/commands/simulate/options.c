#include "cli/commands/simulate/options.h"

#include "base/utf8.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/suggest.h"
#include "cli/parse/values.h"
#include "core/dice/dice.h"

#include <string.h>

#define EXEC_PREFIX "exec:"

enum {
    USUAL_GAMES = 10000,
    MAX_RECORDS = 100000,
    USUAL_TIMEOUT = 10,
    MAX_TIMEOUT = 86400,
};

/* Only here does exec: name a program: no set-up ever holds one, so no record or request can. The
 * arguments that are returned have `hard` in its seat, which is who values its rolls. */
static Arguments take_programs(const Arguments *arguments, const char *programs[COLOUR_COUNT]) {
    Arguments rest = *arguments;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *seat = arguments->values[FLAG_RED + colour];
        if (seat != NULL && strncmp(seat, EXEC_PREFIX, strlen(EXEC_PREFIX)) == 0) {
            programs[colour] = seat + strlen(EXEC_PREFIX);
            rest.values[FLAG_RED + colour] = bot_name(BOT_HARD);
        }
    }
    return rest;
}

/* Only bots play here, so a bare name is a bot's too. */
static bool read_bots(const Arguments *arguments, const Setup *setup, Bot bots[COLOUR_COUNT],
                      Mistake *mistake) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &setup->seats[colour];
        bots[colour] = BOT_RANDOM;
        if (setup_flags_name_seats(arguments) && seat->kind != SEAT_EMPTY &&
            !bot_find(seat->name, &bots[colour], &mistake->problem)) {
            mistake->flag = FLAGS[FLAG_RED + colour].name;
            mistake->suggestion = suggest(seat->name, mistake->problem.expected);
            return false;
        }
    }
    return true;
}

/* Short enough to type again. */
static uint64_t fresh_seed(void) {
    Secret secret = secret_random();
    uint32_t seed = 0;
    memcpy(&seed, secret.bytes, sizeof seed);
    return seed;
}

static bool read_setup(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    /* Without seats, the whole board plays. */
    Setup usual = setup_default();
    if (!setup_flags_read_variant(arguments, &usual, mistake)) {
        return false;
    }
    for (Colour colour = 0; colour < board_colour_count(rules_board(&usual.rules)); colour++) {
        usual.seats[colour] = player_bot_seat(BOT_RANDOM);
    }
    return setup_flags_read(arguments, &usual, setup, mistake);
}

static bool read_job(const Arguments *arguments, const Setup *setup, LanesJob *job,
                     Mistake *mistake) {
    *job = (LanesJob){
        .rules = setup->rules,
        .start = setup_position(setup),
        .rotates = setup_rolls_for_first(setup),
        .seed = fresh_seed(),
    };
    return read_bots(arguments, setup, job->bots, mistake) &&
           values_read_number(arguments, FLAG_SEED, 0, UINT64_MAX, &job->seed, mistake);
}

static bool read_comparison(const Arguments *arguments, const Setup *before,
                            SimulateOptions *options, Mistake *mistake) {
    Setup after = *before;
    if (!setup_flags_change_rules(arguments, FLAG_COMPARE, &after, mistake)) {
        return false;
    }
    if (memcmp(&after.rules, &before->rules, sizeof after.rules) == 0) {
        mistake->flag = FLAGS[FLAG_COMPARE].name;
        return problem_found(&mistake->problem, N_("'{found}' changes no rule"),
                             arguments->values[FLAG_COMPARE]);
    }
    if (before->has_position && rules_board(&after.rules) != rules_board(&before->rules)) {
        mistake->flag = FLAGS[FLAG_COMPARE].name;
        return problem_set(&mistake->problem,
                           N_("the position is for another board, or other teams"));
    }
    options->after = options->simulation.job;
    options->after.rules = after.rules;
    options->after.start = setup_position(&after);
    return true;
}

static uint64_t most_games(const SimulateOptions *options) {
    if (options->records != NULL) {
        return MAX_RECORDS;
    }
    return options->simulation.without_luck ? SIMULATE_MAX_GAMES_WITHOUT_LUCK : SIMULATE_MAX_GAMES;
}

static bool read_numbers(const Arguments *arguments, SimulateOptions *options, Mistake *mistake) {
    uint64_t *games = &options->simulation.games;
    uint64_t timeout = USUAL_TIMEOUT;
    if (!values_read_number(arguments, FLAG_GAMES, 1, most_games(options), games, mistake) ||
        !values_read_threads(arguments, &options->threads, mistake) ||
        !values_read_number(arguments, FLAG_TIMEOUT, 1, MAX_TIMEOUT, &timeout, mistake)) {
        return false;
    }
    options->timeout = (int)timeout;
    if ((uint64_t)options->threads > *games) {
        options->threads = (int)*games;
    }
    return true;
}

bool options_read(const Arguments *arguments, SimulateOptions *options, Mistake *mistake) {
    *options = (SimulateOptions){
        .simulation.games = USUAL_GAMES,
        .simulation.without_luck = arguments_has(arguments, FLAG_WITHOUT_LUCK),
        .compares = arguments_has(arguments, FLAG_COMPARE),
        .records = arguments->values[FLAG_RECORDS],
    };
    Arguments rest = take_programs(arguments, options->programs);
    Setup setup;
    return read_setup(&rest, &setup, mistake) &&
           read_job(&rest, &setup, &options->simulation.job, mistake) &&
           (!options->compares || read_comparison(&rest, &setup, options, mistake)) &&
           read_numbers(&rest, options, mistake);
}

ColourSet options_program_seats(const SimulateOptions *options) {
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        seats |= options->programs[colour] != NULL ? colour_bit(colour) : 0;
    }
    return seats;
}

Text options_seat_text(const SimulateOptions *options, Colour colour) {
    if (options->programs[colour] == NULL) {
        return text_of(bot_name(options->simulation.job.bots[colour]));
    }
    char program[PROBLEM_DETAIL_SIZE];
    utf8_copy_printable(program, sizeof program, options->programs[colour]);
    return text_format(EXEC_PREFIX "%s", program);
}
