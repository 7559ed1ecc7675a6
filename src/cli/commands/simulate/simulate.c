#include "ai/simulate/simulate.h"
#include "cli/commands.h"
#include "cli/commands/simulate/print.h"
#include "cli/interrupt.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/suggest.h"
#include "cli/parse/values.h"
#include "cli/parse/weights.h"
#include "core/dice/dice.h"

#include <string.h>

enum {
    USUAL_GAMES = 10000
};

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

static bool read_job(const Arguments *arguments, LanesJob *job, Mistake *mistake) {
    /* Without seats, the whole board plays. */
    Setup usual = setup_default();
    if (!setup_flags_read_variant(arguments, &usual, mistake)) {
        return false;
    }
    for (Colour colour = 0; colour < board_colour_count(rules_board(&usual.rules)); colour++) {
        usual.seats[colour] = player_bot_seat(BOT_RANDOM);
    }
    Setup setup;
    if (!setup_flags_read(arguments, &usual, &setup, mistake)) {
        return false;
    }
    *job = (LanesJob){
        .rules = setup.rules,
        .start = setup_position(&setup),
        .rotates = setup.first == COLOUR_NONE && !setup.has_position,
        .seed = fresh_seed(),
    };
    return read_bots(arguments, &setup, job->bots, mistake) &&
           values_read_number(arguments, FLAG_SEED, 0, UINT64_MAX, &job->seed, mistake);
}

static bool goes_on(void *progress, uint64_t games) {
    progress_show(progress, games);
    return !interrupt_came();
}

static int run(const Arguments *arguments, Player *player) {
    Simulation simulation = {
        .oracle = oracle_at_hand(),
        .games = USUAL_GAMES,
        .without_luck = arguments_has(arguments, FLAG_WITHOUT_LUCK),
    };
    uint64_t most = simulation.without_luck ? SIMULATE_MAX_GAMES_WITHOUT_LUCK : SIMULATE_MAX_GAMES;
    int threads = 1;
    Mistake mistake = {0};
    if (!read_job(arguments, &simulation.job, &mistake) ||
        !values_read_number(arguments, FLAG_GAMES, 1, most, &simulation.games, &mistake) ||
        !values_read_threads(arguments, &threads, &mistake)) {
        return output_mistake(player, &mistake);
    }
    simulation.network = weights_load(arguments, player);
    if (simulation.network == NULL) {
        return STATUS_FAILED;
    }
    const LanesJob *job = &simulation.job;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!bot_get_ready(simulation.oracle, job->bots[colour], &job->rules, &job->start,
                           &mistake.problem)) {
            return output_problem(player, NULL, &mistake.problem);
        }
    }

    bool plain = arguments_has(arguments, FLAG_PLAIN);
    Progress progress = progress_begin(player, plain, 0, simulation.games);
    Tally tally;
    interrupt_watch();
    simulate(&simulation, threads, &(SimulationWatcher){goes_on, &progress}, &tally);
    progress_clear(&progress);

    if (!arguments_has(arguments, FLAG_JSON)) {
        tally_print(player, plain, &simulation, &tally);
    } else if (!tally_print_json(&simulation, &tally)) {
        return output_no_memory(player);
    }
    return STATUS_DONE;
}

const Command COMMAND_SIMULATE = {
    .name = "simulate",
    .summary = N_("Play many games of bots, and count who wins"),
    .details = N_("Plays many games of bots, 10000 unless told otherwise, and prints who wins and "
                  "how long a game is. If you name no seat, random bots play. A bot's bare name "
                  "will do for a seat. The first roll goes round the seats, unless --first or "
                  "--position gives it to one. Ctrl-C prints the figures so far."),
    .examples =
        {
            {"covece simulate --games 1000000 --rules capture=forced",
             N_("What does this house rule change?")},
            {"covece simulate --red hard --green greedy --without-luck",
             N_("How strong is a bot?")},
            {"covece simulate --position \"red=0,38 green=5,12 turn=red\" --json",
             N_("Who wins from here, for a program to read.")},
        },
    .flags = FLAGS_SETUP | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_THREADS) |
             FLAG_BIT(FLAG_WITHOUT_LUCK) | FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_WEIGHTS),
    .run = run,
};
