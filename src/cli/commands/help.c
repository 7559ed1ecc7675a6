#include "cli/output/help.h"
#include "cli/output/output.h"

static int run(const Arguments *arguments, Player *player) {
    const char *name = arguments->operand;
    const Command *command = name != NULL ? command_find(name) : &COMMAND_MENU;
    if (command == NULL) {
        Mistake mistake = {0};
        command_refuse(name, &mistake);
        output_mistake(player, &mistake);
        return STATUS_BAD_USAGE;
    }
    help_print(player, command);
    return STATUS_DONE;
}

const Command COMMAND_HELP = {
    .name = "help",
    .summary = N_("Explain a command"),
    .details = N_("Lists the commands, or explains one of them with its flags and examples."),
    .examples =
        {
            {"covece help play", N_("All the ways to set up a game.")},
        },
    .operand = OPERAND_COMMAND,
    .run = run,
};
