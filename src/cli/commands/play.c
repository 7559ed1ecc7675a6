#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/values.h"

/* A command line that names seats or a seed must do the same whatever the settings hold. */
static bool follows_die_setting(const Arguments *arguments) {
    return !setup_flags_name_seats(arguments) && !arguments_has(arguments, FLAG_DICE) &&
           !arguments_has(arguments, FLAG_SEED);
}

static int run(const Arguments *arguments, Player *player) {
    Setup usual = player_setup(player);
    Setup setup;
    MatchRequest request;
    Mistake mistake = {0};
    if (!setup_flags_read(arguments, &usual, &setup, &mistake) ||
        !values_read_match(arguments, &request, &mistake)) {
        return output_mistake(player, &mistake);
    }
    MatchOptions *options = &request.options;
    if (player->settings.real_die && follows_die_setting(arguments)) {
        options->dice = DICE_REAL;
    }

    Match match;
    Problem problem;
    if (!saved_match_start(&match, &setup, options, &problem)) {
        return output_problem(player, options->record_path, &problem);
    }
    /* Given rolls are a script's game, which should not replace the family's set-up. */
    if (options->dice != DICE_GIVEN) {
        player_remember_setup(player, &setup);
    }
    int status = values_front_end(arguments)->play(player, &match);
    match_close(&match);
    return status;
}

const Command COMMAND_PLAY = {
    .name = "play",
    .summary = N_("Start a new game"),
    .details = N_("Starts a new game. If you name no seat, it has the players and rules of the "
                  "last game. Otherwise only the seats that you name play, by the traditional "
                  "rules unless you give others. A lone player gets an easy bot opposite."),
    .examples =
        {
            {"covece play --red Ana --green bot:medium --pieces 2",
             N_("A short game against a bot.")},
            {"covece play --red Ana --blue Marko --green Baka --dice manual",
             N_("Three people and a real die.")},
            {"covece play --red Ana --rules capture=forced,tries=opening", N_("With house rules.")},
            {"covece play --red bot:easy --green bot:medium --pace fast", N_("Watch two bots.")},
        },
    .flags = FLAGS_SETUP | FLAG_BIT(FLAG_DICE) | FLAG_BIT(FLAG_RECORD) | FLAG_BIT(FLAG_PACE),
    .run = run,
};
