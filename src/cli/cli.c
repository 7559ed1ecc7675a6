#include "cli/cli.h"

#include "cli/commands.h"
#include "cli/oracle.h"
#include "cli/output/help.h"
#include "cli/output/output.h"
#include "cli/parse/environment.h"
#include "cli/parse/values.h"
#include "present/text/invocation.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static int refuse_usage(const Player *player, const Arguments *arguments, const Mistake *mistake) {
    output_mistake(player, mistake);
    const char *name = arguments->command->name;
    Text words = text_of(name != NULL ? name : "");
    text_append(&words, " ", "--help");
    Text help = invocation_line(words.text);
    output_line(player, stderr,
                SAY(player->language, "For help, run: {command}", "command", help.text).text);
    return STATUS_BAD_USAGE;
}

static int dispatch(int count, const char *const *words, Player *player) {
    Arguments arguments;
    Mistake usage = {0};
    bool understood = arguments_read(count, words, &arguments, &usage);
    bool help = arguments_has(&arguments, FLAG_HELP);

    if (!understood || help || !arguments.command->for_programs) {
        player_load(player);
    }
    Mistake value = {0};
    bool values_fit = values_read_player(&arguments, player, &value);
    if (!understood) {
        return refuse_usage(player, &arguments, &usage);
    }
    if (!values_fit) {
        return output_mistake(player, &value);
    }
    if (help) {
        help_print(player, arguments.command);
        return STATUS_DONE;
    }
    if (arguments_has(&arguments, FLAG_VERSION)) {
        puts("covece " COVECE_VERSION);
        return STATUS_DONE;
    }
    if (!environment_read(&arguments, &value)) {
        return output_mistake(player, &value);
    }
    return oracle_run_command(&arguments, player);
}

/* A closed stream's number would go to the next file opened, and output would land in a save.
 * Writing to the read-only filler fails, as it did before. */
static bool fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream) {
            return false;
        }
    }
    return true;
}

int cli_run(int count, const char *const *words) {
    if (!fill_closed_streams()) {
        return STATUS_FAILED;
    }
    /* A limit on the size of files is then a failed save, which the game survives. */
    signal(SIGXFSZ, SIG_IGN);

    Player player = {.language = LANGUAGE_ENGLISH, .unicode = true};
    int status = dispatch(count, words, &player);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return output_error(&player, tr(player.language, "the output could not be written"));
    }
    return status;
}
