#include "ai/tablebase/path.h"
#include "ai/tablebase/solver/solver.h"
#include "base/cache.h"
#include "cli/commands.h"
#include "cli/commands/solve/print.h"
#include "cli/commands/solve/sizes.h"
#include "cli/interrupt.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/values.h"

enum {
    SMALL_PIECES = 2, /* Such a game is solved, and checked in full, in about a second. */
    SAMPLE_PATCHES = 16,
    CHECKPOINT_SECONDS = 30,
};

static bool read_job(const Arguments *arguments, SolveJob *job, Mistake *mistake) {
    Setup setup = setup_default();
    if (!setup_flags_read_variant(arguments, &setup, mistake)) {
        return false;
    }
    if (!tablebase_supports(&setup.rules, &mistake->problem)) {
        mistake->flag = FLAGS[FLAG_RULES].name;
        return false;
    }
    *job = (SolveJob){
        .kind = {setup.rules, setup.pieces, arguments_has(arguments, FLAG_ENDGAMES)},
        .head_start = setup.head_start,
        .check_all = arguments_has(arguments, FLAG_CHECK) || setup.pieces <= SMALL_PIECES,
        .anew = arguments_has(arguments, FLAG_ANEW),
        /* One piece with a head start is not in the base, as solver_settle needs it to be. */
        .value_only = arguments_has(arguments, FLAG_VALUE_ONLY) && setup.pieces > 1,
        .json = arguments_has(arguments, FLAG_JSON),
        .plain = arguments_has(arguments, FLAG_PLAIN),
    };
    job->path = tablebase_path(&job->kind);
    if (job->kind.endgames && job->kind.pieces != MAX_PIECES) {
        mistake->flag = FLAGS[FLAG_ENDGAMES].name;
        return problem_set(&mistake->problem, N_("this is only for four pieces"));
    }
    return values_read_threads(arguments, &job->threads, mistake) &&
           sizes_read(arguments, FLAG_MEMORY, &job->memory, mistake);
}

static bool goes_on(void *progress, uint64_t done) {
    progress_show(progress, done);
    return !interrupt_came();
}

static int refuse(const Player *player, const SolveJob *job, const Problem *problem) {
    solve_print_problem(player, job, problem);
    return STATUS_FAILED;
}

static bool has_room(const Player *player, const SolveJob *job, const Values *values,
                     Resources needed) {
    Resources available = needs_available(values, cache_path(".").text);
    if (job->memory != 0 && job->memory < available.memory) {
        available.memory = job->memory;
    }
    if (needed.memory > available.memory || needed.disk > available.disk) {
        solve_print_needs(player, needed, needs_seconds(values, 0, job->threads));
        solve_print_shortage(player, job, needed, available);
        return false;
    }
    return true;
}

/* Says why not, if the job does not fit. It leaves the tablebase alone. */
static bool fits(const Player *player, const SolveJob *job, Resources *needed) {
    Values values;
    bool known = values_open(&values, &job->kind.rules, job->kind.pieces, job->kind.endgames) &&
                 needs_to_solve(&values, job->path.text, job->threads, job->value_only, needed);
    if (!known) {
        output_no_memory(player);
    }
    bool enough = known && has_room(player, job, &values, *needed);
    values_close(&values);
    return enough;
}

static SolverOutcome verify(const Player *player, const SolveJob *job, const Tablebase *file,
                            Problem *problem) {
    Progress progress = progress_begin(player, job->plain, 0, file->values.size);
    SolverOptions options = {.report = goes_on, .context = &progress};
    SolverOutcome outcome = solver_verify(file, &options, problem);
    progress_clear(&progress);
    return outcome;
}

static SolverOutcome solve(const Player *player, const SolveJob *job, Tablebase *file,
                           SolveResult *result, Problem *problem) {
    const Values *values = &file->values;
    Progress progress =
        progress_begin(player, job->plain, solver_work(values, (int)file->header.solved),
                       solver_work(values, values->slice_count));
    SolverOptions options = {
        .threads = job->threads,
        .report = goes_on,
        .context = &progress,
        .checkpoint_beside = job->path.text,
        .checkpoint_seconds = CHECKPOINT_SECONDS,
    };
    result->opening = values_opening(values, job->head_start);
    result->value_only = job->value_only && file->header.solved < (uint32_t)values->slice_count;
    SolverOutcome outcome = result->value_only ? solver_settle(file, &options, &result->opening,
                                                               &result->settled, problem)
                                               : solver_run(file, &options, problem);
    progress_clear(&progress);
    if (outcome == SOLVER_FINISHED && !result->value_only) {
        result->settled = (Settled){values_chance(values, &result->opening, result->opening.turn),
                                    (double)file->header.last_change / CERTAIN};
    }
    return outcome;
}

static SolverOutcome check(const Player *player, const SolveJob *job, const Tablebase *file,
                           Residual *residual) {
    Progress progress = progress_begin(player, job->plain, 0, file->values.size);
    ResidualOptions options = {job->check_all ? 0 : SAMPLE_PATCHES, goes_on, &progress};
    bool finished = residual_measure(file, &options, residual);
    progress_clear(&progress);
    return finished ? SOLVER_FINISHED : SOLVER_STOPPED;
}

static int finish(const Player *player, const SolveJob *job, Tablebase *file, Resources needed) {
    int solved = (int)file->header.solved;
    if (job->kind.pieces > SMALL_PIECES && solved < file->values.slice_count) {
        solve_print_needs(player, needed, needs_seconds(&file->values, solved, job->threads));
    }
    Problem problem;
    SolveResult result = {0};
    SolverOutcome outcome = verify(player, job, file, &problem);
    if (outcome == SOLVER_FINISHED) {
        outcome = solve(player, job, file, &result, &problem);
    }
    if (outcome == SOLVER_FINISHED) {
        outcome = check(player, job, file, &result.residual);
    }
    if (outcome == SOLVER_FAILED) {
        return refuse(player, job, &problem);
    }
    return outcome == SOLVER_STOPPED ? solve_print_stopped(player, job, file)
                                     : solve_print_result(player, job, &result);
}

static int run(const Arguments *arguments, Player *player) {
    if (!arguments_has(arguments, FLAG_PIECES) && !arguments_has(arguments, FLAG_ENDGAMES)) {
        output_error(player, tr(player->language,
                                "say what to solve: --pieces 1, 2, 3 or 4, or --endgames"));
        return STATUS_BAD_USAGE;
    }
    SolveJob job;
    Mistake mistake = {0};
    if (!read_job(arguments, &job, &mistake)) {
        return output_mistake(player, &mistake);
    }
    interrupt_watch();
    Tablebase file;
    Problem problem;
    Resources needed = {0};
    if (job.anew || !tablebase_open(&file, job.path.text, &job.kind, &problem)) {
        if (!cache_prepare(&problem)) {
            return refuse(player, &job, &problem);
        }
        if (!fits(player, &job, &needed)) {
            return STATUS_FAILED;
        }
        if ((job.anew && !solver_discard(job.path.text, &problem)) ||
            !tablebase_claim(&file, job.path.text, &job.kind, &problem)) {
            return refuse(player, &job, &problem);
        }
    }
    int status = finish(player, &job, &file, needed);
    tablebase_close(&file);
    return status;
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .summary = N_("Work out perfect play for two seats"),
    .details =
        N_("Works out the exact winning chance of every position of two seats opposite, and "
           "prints the first player's. The table is kept in the cache folder, and used again. "
           "A large job first says what memory, disk and time it needs. After Ctrl-C, the "
           "same command goes on from the last checkpoint."),
    .examples =
        {
            {"covece solve --pieces 2 --rules capture=forced",
             N_("What is the first roll worth under this house rule?")},
            {"covece solve --endgames", N_("Solve the endings of the full game.")},
            {"covece solve --pieces 4 --value-only", N_("Solve the full game, if it fits.")},
        },
    .flags = FLAGS_VARIANT | FLAG_BIT(FLAG_ENDGAMES) | FLAG_BIT(FLAG_MEMORY) |
             FLAG_BIT(FLAG_CHECK) | FLAG_BIT(FLAG_ANEW) | FLAG_BIT(FLAG_VALUE_ONLY) |
             FLAG_BIT(FLAG_THREADS) | FLAG_BIT(FLAG_JSON),
    .run = run,
};
