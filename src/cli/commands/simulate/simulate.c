#include "cli/commands.h"
#include "cli/commands/simulate/exec/programs.h"
#include "cli/commands/simulate/print.h"
#include "cli/commands/simulate/records.h"
#include "cli/interrupt.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/weights.h"

static bool get_bots_ready(const Oracle *oracle, const LanesJob *job, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!bot_get_ready(oracle, job->bots[colour], &job->rules, &job->start, problem)) {
            return false;
        }
    }
    return true;
}

static bool goes_on(void *progress, uint64_t games) {
    progress_show(progress, games);
    return !interrupt_came();
}

static void play(const SimulateOptions *options, const Player *player, bool plain,
                 PairedTally *tally) {
    Progress progress = progress_begin(player, plain, 0, options->simulation.games);
    simulate_pairs(&options->simulation, options->compares ? &options->after : NULL,
                   options->threads, &(SimulationWatcher){goes_on, &progress}, tally);
    progress_clear(&progress);
}

static int print_figures(const Arguments *arguments, const Player *player,
                         const SimulateOptions *options, const PairedTally *tally) {
    if (arguments_has(arguments, FLAG_JSON)) {
        return tally_print_json(options, tally) ? STATUS_DONE : output_no_memory(player);
    }
    if (tally->before.counts.games == 0) {
        output_line(player, stdout, tr(player->language, "No game was finished."));
    } else if (options->compares) {
        tally_print_changes(player, options, tally);
    } else {
        tally_print(player, arguments_has(arguments, FLAG_PLAIN), options, &tally->before);
    }
    return STATUS_DONE;
}

static int play_and_print(const Arguments *arguments, const Player *player,
                          SimulateOptions *options) {
    interrupt_watch();
    Programs *programs = programs_start(options);
    if (programs == NULL) {
        return output_no_memory(player);
    }
    options->simulation.choosers = programs_choosers(programs);
    bool started = !programs_failed(programs);
    PairedTally tally;
    if (started) {
        play(options, player, arguments_has(arguments, FLAG_PLAIN), &tally);
    }
    programs_end(programs);

    int status = started ? print_figures(arguments, player, options, &tally) : STATUS_FAILED;
    fflush(stdout); /* What went wrong comes last, where it is seen. */
    if (programs_failed(programs)) {
        programs_print_failure(programs, player);
        status = STATUS_FAILED;
    }
    programs_free(programs);
    return status;
}

static int play_into_records(const Arguments *arguments, const Player *player,
                             SimulateOptions *options) {
    RecordFolder folder;
    if (records_open(&folder, options)) {
        options->simulation.keeper = &folder.keeper;
        int status = play_and_print(arguments, player, options);
        options->simulation.keeper = NULL;
        if (!folder.failed) {
            return status;
        }
    }
    return output_problem(player, options->records, &folder.problem);
}

static int run(const Arguments *arguments, Player *player) {
    SimulateOptions options;
    Mistake mistake = {0};
    if (!options_read(arguments, &options, &mistake)) {
        return output_mistake(player, &mistake);
    }
    Simulation *simulation = &options.simulation;
    simulation->oracle = oracle_at_hand();
    simulation->network = weights_load(arguments, player);
    if (simulation->network == NULL) {
        return STATUS_FAILED;
    }
    Problem problem;
    if (!get_bots_ready(simulation->oracle, &simulation->job, &problem) ||
        (options.compares && !get_bots_ready(simulation->oracle, &options.after, &problem))) {
        return output_problem(player, NULL, &problem);
    }
    return options.records != NULL ? play_into_records(arguments, player, &options)
                                   : play_and_print(arguments, player, &options);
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
            {"covece simulate --games 1000000 --compare capture=forced",
             N_("What does this house rule change?")},
            {"covece simulate --red hard --green greedy --without-luck",
             N_("How strong is a bot?")},
            {"covece simulate --red \"exec:python3 bot.py\" --green easy --records games",
             N_("Your own bot, which is asked as the engine is. Keep its games.")},
            {"covece simulate --position \"red=0,38 green=5,12 turn=red\" --json",
             N_("Who wins from here, for a program to read.")},
        },
    .flags = FLAGS_SETUP | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_THREADS) |
             FLAG_BIT(FLAG_WITHOUT_LUCK) | FLAG_BIT(FLAG_COMPARE) | FLAG_BIT(FLAG_RECORDS) |
             FLAG_BIT(FLAG_TIMEOUT) | FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_WEIGHTS),
    .run = run,
};
