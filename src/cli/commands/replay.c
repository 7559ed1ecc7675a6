#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"

static int run(const Arguments *arguments, Player *player) {
    Record record = {0};
    Problem problem;
    if (!save_read(arguments->operand, &record, &problem)) {
        return output_problem(player, arguments->operand, &problem);
    }
    if (arguments_has(arguments, FLAG_LAST_POSITION)) {
        Position last = record_position(&record);
        puts(notation_position(&last).text);
        record_free(&record);
        return STATUS_DONE;
    }
    Table table;
    if (!table_open(&table, &record)) {
        return output_no_memory(player);
    }
    int status = values_front_end(arguments)->replay(player, &table);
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
