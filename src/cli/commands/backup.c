#include "base/disk.h"
#include "cli/commands.h"
#include "cli/output/output.h"
#include "server/server.h"
#include "storage/database/sqlite_backup.h"
#include "storage/database/store.h"

static bool back_up(const char *database, const char *copy, Problem *problem) {
    Path usual;
    const char *path = server_database(database, &usual, problem);
    if (path == NULL) {
        return false;
    }
    if (store_is_url(copy) || (database != NULL && store_is_url(database))) {
        return problem_set(problem, N_("a PostgreSQL database is backed up with pg_dump"));
    }
    if (!sqlite_backup(path, copy, problem)) {
        return false;
    }
    disk_sync_folder(copy);
    return true;
}

static int run(const Arguments *arguments, Player *player) {
    Problem problem = {0};
    bool done = back_up(arguments->values[FLAG_DB], arguments->operand, &problem);
    return done ? STATUS_DONE : output_problem(player, NULL, &problem);
}

const Command COMMAND_BACKUP = {
    .name = "backup",
    .summary = N_("Copy the server's games, also while it runs"),
    .details = N_("Writes all of the server's database, as it is at one moment, to a new file. "
                  "Play goes on meanwhile. The copy is a database like any other, for --db."),
    .examples = {{"covece backup copy.db",
                  N_("Copy the database that serve uses unless it is given another.")}},
    .flags = FLAG_BIT(FLAG_DB),
    .operand = OPERAND_FILE,
    .needs_operand = true,
    .reads_environment = true,
    .run = run,
};
