#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/values.h"
#include "present/text/invocation.h"
#include "terminal/common/open_record.h"

static void name_damaged_saves(Player *player, const FrontEnd *front_end, const SaveList *list) {
    Text warning = player_damaged_saves(player, list);
    output_error(player, warning.text);
    /* The full screen is about to cover standard error. */
    if (front_end == &SCREEN_FRONT_END) {
        text_append(&player->warning, " ", warning.text);
    }
}

static bool find_newest(Player *player, const FrontEnd *front_end, Path *newest) {
    SaveList list;
    save_list(&list);
    if (list.damaged_count > 0) {
        name_damaged_saves(player, front_end, &list);
    }
    if (list.count == 0) {
        return false;
    }
    *newest = list.unfinished[0];
    return true;
}

static int run(const Arguments *arguments, Player *player) {
    MatchRequest request;
    Mistake mistake = {0};
    if (!values_read_match(arguments, &request, &mistake)) {
        return output_mistake(player, &mistake);
    }
    const FrontEnd *front_end = values_front_end(arguments);
    Path newest;
    if (arguments->operand == NULL && !find_newest(player, front_end, &newest)) {
        Text hint = SAY(player->language, "there is no game to continue; start one with: {command}",
                        "command", invocation_line("play").text);
        return output_error(player, hint.text);
    }
    const char *path = arguments->operand != NULL ? arguments->operand : newest.text;

    Match match;
    Problem problem;
    if (!open_record_to_play(player, path, &request.options, &match, &problem)) {
        return output_problem(player, path, &problem);
    }
    int status = front_end->play(player, &match);
    match_close(&match);
    return status;
}

const Command COMMAND_RESUME = {
    .name = "resume",
    .summary = N_("Continue the last unfinished game, or the one in a file"),
    .details = N_(
        "Continues a game just where it stopped, even between a roll and its move. Without a file "
        "it takes the newest unfinished game. The game keeps its dice unless you ask for others."),
    .examples =
        {
            {"covece resume", N_("Go on with the last game.")},
            {"covece resume game.covece --dice manual",
             N_("Go on with that game, using a real die.")},
        },
    .flags = FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_DICE) | FLAG_BIT(FLAG_PACE),
    .operand = OPERAND_FILE,
    .run = run,
};
