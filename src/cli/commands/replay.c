#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"
#include "terminal/common/open_record.h"

static int print_position(const Player *player, const Table *table) {
    output_notice(player);
    puts(notation_position(&table->position).text);
    return STATUS_DONE;
}

static int run(const Arguments *arguments, Player *player) {
    Table table;
    Problem problem;
    if (!open_record_to_watch(player, arguments->operand, &table, &problem)) {
        return output_problem(player, arguments->operand, &problem);
    }
    int status = arguments_has(arguments, FLAG_LAST_POSITION)
                     ? print_position(player, &table)
                     : values_front_end(arguments)->replay(player, &table);
    table_free(&table);
    return status;
}

const Command COMMAND_REPLAY = {
    .name = "replay",
    .summary = N_("Step through a saved game"),
    .details = N_("Shows a saved game roll by roll, after checking every move against the rules. "
                  "The file is never changed."),
    .examples =
        {
            {"covece replay game.covece", N_("Watch the game again.")},
            {"covece replay game.covece --position",
             N_("Check the file, and print where the pieces stand.")},
        },
    .flags = FLAG_BIT(FLAG_LAST_POSITION) | FLAG_BIT(FLAG_PACE),
    .operand = OPERAND_FILE,
    .needs_operand = true,
    .run = run,
};
