#include "cli/oracle.h"

#include "ai/tablebase/cache/cache.h"
#include "cli/commands.h"
#include "cli/output/output.h"
#include "present/text/invocation.h"
#include "terminal/common/front_end.h"

#include <stdlib.h>

typedef struct {
    const Player *player;
    Text kept; /* Until the full screen is given back. */
} Warnings;

/* A full screen would be torn by the message, so then it waits until the end. */
static void warn(void *context, const char *path, const Problem *problem, const char *command) {
    Warnings *warnings = context;
    const Player *player = warnings->player;
    Text message =
        SAY(player->language, "a table is not used: {problem}. To mend it, run: {command}",
            "problem", text_problem(player->language, path, problem).text, "command", command);
    if (screen_is_open()) {
        text_append(&warnings->kept, "; ", message.text);
    } else {
        output_error(player, message.text);
    }
}

static bool tables_are_off(void) {
    const char *value = getenv("COVECE_NO_TABLES");
    return value != NULL && value[0] != '\0';
}

int oracle_run_command(const Arguments *arguments, Player *player) {
    /* A server's guests have no business with the path that it was started by. */
    Text solve =
        arguments->command == &COMMAND_SERVE ? text_of("covece solve") : invocation_line("solve");
    Warnings warnings = {.player = player};
    TablebaseCacheOptions options = {solve.text, warn, &warnings,
                                     .read_only = arguments->command == &COMMAND_HINT};
    TablebaseCache *cache = tables_are_off() ? NULL : tablebase_cache_open(&options);
    oracle_set_at_hand(tablebase_cache_oracle(cache));
    int status = arguments->command->run(arguments, player);
    oracle_set_at_hand(NULL);
    tablebase_cache_close(cache);
    if (warnings.kept.text[0] != '\0') {
        output_error(player, warnings.kept.text);
    }
    return status;
}
