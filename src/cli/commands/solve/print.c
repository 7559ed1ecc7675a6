#include "cli/commands/solve/print.h"

#include "cli/commands/solve/sizes.h"
#include "cli/output/output.h"
#include "core/rules/notation.h"

#include <jansson.h>
#include <math.h>

enum {
    DIGITS = 7,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
};

static Text duration(double seconds) {
    if (seconds < 2 * MINUTE) {
        return text_format("%zu s", (size_t)ceil(seconds));
    }
    return seconds < 2 * HOUR ? text_format("%zu min", (size_t)ceil(seconds / MINUTE))
                              : text_format("%zu h", (size_t)ceil(seconds / HOUR));
}

void solve_print_needs(const Player *player, Resources needed, double seconds) {
    Text line =
        SAY(player->language, "This needs {memory} of memory, {disk} of disk, and roughly {time}.",
            "memory", sizes_text(needed.memory, true).text, "disk",
            sizes_text(needed.disk, true).text, "time", duration(seconds).text);
    output_line(player, stderr, line.text);
}

static void print_short(const Player *player, const char *english, const char *file,
                        uint64_t needed, uint64_t available) {
    if (needed > available) {
        Text line =
            SAY(player->language, english, "file", file, "needed", sizes_text(needed, true).text,
                "available", sizes_text(available, false).text);
        output_error(player, line.text);
    }
}

void solve_print_shortage(const Player *player, const SolveJob *job, Resources needed,
                          Resources available) {
    print_short(player,
                job->memory != 0 && job->memory == available.memory
                    ? N_("too little memory: {needed} is needed, and --memory allows {available}")
                    : N_("too little memory: {needed} is needed, and {available} is available"),
                job->path.text, needed.memory, available.memory);
    print_short(player,
                N_("too little disk for {file}: {needed} is needed, and {available} is free. "
                   "XDG_CACHE_HOME can name another disk"),
                job->path.text, needed.disk, available.disk);
    if (needed.disk > available.disk && job->kind.pieces == MAX_PIECES && !job->value_only) {
        output_line(
            player, stderr,
            tr(player->language, "With --value-only, about two thirds of that disk will do."));
    }
}

void solve_print_problem(const Player *player, const SolveJob *job, const Problem *problem) {
    output_problem(player, job->path.text[0] != '\0' ? job->path.text : NULL, problem);
    if (tablebase_is_at_fault(problem)) {
        output_line(player, stderr,
                    tr(player->language, "To replace it, give the same command with --anew."));
    }
}

static int print_json(const Player *player, json_t *object) {
    if (object == NULL) {
        return output_no_memory(player);
    }
    json_dumpf(object, stdout, JSON_REAL_PRECISION(DIGITS));
    putchar('\n');
    json_decref(object);
    return STATUS_DONE;
}

int solve_print_stopped(const Player *player, const SolveJob *job, const Tablebase *file) {
    Text line =
        SAY(player->language,
            "Stopped. Slices solved: {solved} of {slices}. The same command goes on from {file}.",
            "solved", text_number(file->header.solved).text, "slices",
            text_number((size_t)file->values.slice_count).text, "file", job->path.text);
    output_line(player, job->json ? stderr : stdout, line.text);
    return job->json ? print_json(player, json_pack("{sn sb}", "first_player", "interrupted", true))
                     : STATUS_DONE;
}

static json_t *result_json(const SolveJob *job, const SolveResult *result, bool checked_all) {
    /* The path is null if it is not UTF-8. */
    return json_pack("{sf ss ss sf sI sb sf so? sb sb}", "first_player", result->settled.chance,
                     "position", notation_position(&result->opening).text, "rules",
                     notation_rules(&job->kind.rules).text, "largest_error",
                     result->residual.largest, "checked", (json_int_t)result->residual.positions,
                     "checked_all", checked_all, "last_change", result->settled.last_change,
                     "table", json_string(job->path.text), "value_only", result->value_only,
                     "interrupted", false);
}

static Text table_line(Language language, const SolveJob *job, const SolveResult *result) {
    if (!result->value_only) {
        return SAY(language, "The table is in {file}.", "file", job->path.text);
    }
    return SAY(
        language,
        "The last slice was neither kept nor checked; its last sweep changed {change} at most. "
        "Without --value-only, the same command finishes {file}.",
        "change", text_format("%.1e", result->settled.last_change).text, "file", job->path.text);
}

int solve_print_result(const Player *player, const SolveJob *job, const SolveResult *result) {
    bool checked_all = job->check_all && !result->value_only;
    if (job->json) {
        return print_json(player, result_json(job, result, checked_all));
    }
    const Residual *residual = &result->residual;
    Language language = player->language;
    const Text lines[] = {
        SAY(language, "The first player's chance with perfect play: {chance}", "chance",
            text_format("%.*f", DIGITS, result->settled.chance).text),
        SAY(language, "From the position: {position}", "position",
            notation_position(&result->opening).text),
        SAY(language,
            checked_all
                ? N_("The largest error of the equations: {error} (all positions: {count})")
                : N_("The largest error of the equations: {error} (positions sampled: {count})"),
            "error", text_format("%.1e", residual->largest).text, "count",
            text_number(residual->positions).text),
        table_line(language, job, result),
    };
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        output_line(player, stdout, lines[i].text);
    }
    return STATUS_DONE;
}
