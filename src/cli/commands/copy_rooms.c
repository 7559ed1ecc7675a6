#include "cli/commands.h"
#include "cli/output/output.h"
#include "server/server.h"
#include "storage/database/copy.h"
#include "storage/database/store.h"

static int run(const Arguments *arguments, Player *player) {
    const char *url = arguments->values[FLAG_DB];
    Path usual;
    Problem problem;
    StoreCopied copied;
    if (url == NULL || !store_is_url(url)) {
        problem_set(&problem, N_("the rooms are copied from a file into PostgreSQL, whose URL "
                                 "goes after --db"));
        return output_problem(player, NULL, &problem);
    }
    const char *file = server_database(arguments->operand, &usual, &problem);
    if (file == NULL || !store_copy(file, url, &copied, &problem)) {
        return output_problem(player, NULL, &problem);
    }
    Text done = SAY(player->language, "Rooms copied: {copied}. Already there, and kept: {kept}.",
                    "copied", text_format("%zu", copied.rooms).text, "kept",
                    text_format("%zu", copied.already_there).text);
    output_line(player, stdout, done.text);
    return STATUS_DONE;
}

const Command COMMAND_COPY_ROOMS = {
    .name = "copy-rooms",
    .summary = N_("Copy a server's rooms into PostgreSQL"),
    .details = N_("Copies the rooms of a server's SQLite file, or of the usual one, into the "
                  "PostgreSQL database that --db names. Stop that server first. All the rooms are "
                  "copied or none, and one that is there already stays as it is."),
    .examples =
        {
            {"covece copy-rooms rooms.db --db postgresql:///covece",
             N_("Links and seats then work on every server of that database.")},
        },
    .operand = OPERAND_FILE,
    .flags = FLAG_BIT(FLAG_DB),
    .reads_environment = true,
    .run = run,
};
