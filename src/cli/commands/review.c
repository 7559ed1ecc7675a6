#include "present/json/review.h"
#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/values.h"
#include "terminal/common/open_record.h"

static int print_json(const Arguments *arguments, const Player *player, const Table *table) {
    output_notice(player);
    Review review;
    if (!review_begin(&review, oracle_at_hand(), network_built_in(), table)) {
        return output_no_memory(player);
    }
    Progress progress =
        progress_begin(player, arguments_has(arguments, FLAG_PLAIN), 0, review.total);
    while (!review_step(&review, 1)) {
        progress_show(&progress, review.done);
    }
    progress_clear(&progress);

    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    view_put_review(&json, &review);
    writer_end_object(&json);
    int status = output_json(player, &json);
    review_free(&review);
    return status;
}

static int run(const Arguments *arguments, Player *player) {
    Table table;
    Problem problem;
    if (!open_record_to_watch(player, arguments->operand, &table, &problem)) {
        return output_problem(player, arguments->operand, &problem);
    }
    int status = arguments_has(arguments, FLAG_JSON)
                     ? print_json(arguments, player, &table)
                     : values_front_end(arguments)->review(player, &table);
    table_free(&table);
    return status;
}

const Command COMMAND_REVIEW = {
    .name = "review",
    .summary = N_("Was it luck, or was it me?"),
    .details = N_("Tells each player's luck, what their choices cost, and the moments that decided "
                  "a saved game. You can try a moment again with new dice. The file is never "
                  "changed."),
    .examples =
        {
            {"covece review game.covece", N_("See why the winner won.")},
            {"covece review game.covece --json", N_("Every choice and its cost, for a program.")},
        },
    .flags = FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_PACE),
    .operand = OPERAND_FILE,
    .needs_operand = true,
    .run = run,
};
