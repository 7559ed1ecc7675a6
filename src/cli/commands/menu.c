#include "cli/commands.h"
#include "cli/commands/serve/serving.h"
#include "cli/output/output.h"
#include "cli/parse/values.h"

static int run(const Arguments *arguments, Player *player) {
    MatchRequest request;
    Mistake mistake = {0};
    if (!values_read_match(arguments, &request, &mistake)) {
        return output_mistake(player, &mistake);
    }
    int status = values_front_end(arguments)->menu(player, &request.options);
    return status == MENU_TO_BROWSER ? browser_play(arguments, player) : status;
}

const Command COMMAND_MENU = {
    .summary = N_("Open the menu"),
    .details = N_("Čoveče, ne ljuti se! is the Serbian family race game for two to six players. "
                  "Play it with friends at one keyboard, or against bots. Every roll is saved, so "
                  "you can leave at any time."),
    .examples =
        {
            {"covece play", N_("Start at once, with the players of the last game.")},
            {"covece play --red Ana --green bot:medium --pieces 2",
             N_("A short game against a bot.")},
            {"covece help play", N_("All the ways to set up a game.")},
        },
    .flags = FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_PACE) | FLAG_BIT(FLAG_LISTEN) | FLAG_BIT(FLAG_LAN),
    .run = run,
};
