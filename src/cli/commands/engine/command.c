#include "cli/commands.h"
#include "cli/commands/engine/engine.h"
#include "cli/output/output.h"
#include "cli/parse/weights.h"

/* False at the end of input. A last line counts without its newline too. */
static bool read_line(Line *line) {
    line_clear(line);
    for (int byte = getchar(); byte != EOF; byte = getchar()) {
        if (line_add(line, (char)byte)) {
            return true;
        }
    }
    return line->length > 0;
}

static int run(const Arguments *arguments, Player *player) {
    player->language = LANGUAGE_ENGLISH;
    Engine engine = engine_begin();
    engine.network = weights_load(arguments, player);
    if (engine.network == NULL) {
        return STATUS_FAILED;
    }
    Line line;
    Answer answer;
    while (read_line(&line) && engine_answer(&engine, &line, &answer)) {
        if (puts(answer.text) == EOF || fflush(stdout) != 0) {
            return STATUS_FAILED;
        }
    }
    return ferror(stdin) ? output_error(player, "the input could not be read") : STATUS_DONE;
}

const Command COMMAND_ENGINE = {
    .name = "engine",
    .summary = N_("Answer questions about positions and moves, for programs"),
    .details = N_("Answers each line of input with one line, always in English. It understands: "
                  "rules [RULES], position POSITION, show, moves DIE, play DIE MOVE, perft DEPTH, "
                  "best DIE [BOT], eval [BOT], quit. A wrong line gets \"error REASON\" and "
                  "changes nothing."),
    .examples =
        {
            {"printf 'position red=0,5 green=0,31 turn=red\\nmoves 6\\n' | covece engine",
             N_("List red's moves for a six.")},
        },
    .flags = FLAG_BIT(FLAG_WEIGHTS),
    .for_programs = true,
    .run = run,
};
