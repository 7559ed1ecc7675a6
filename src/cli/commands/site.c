#include "browser/assets/site.h"
#include "cli/commands.h"
#include "cli/output/output.h"

static int run(const Arguments *arguments, Player *player) {
    const char *folder = arguments->operand;
    Language language = player->language;
    if (!site_is_built_in()) {
        return output_error(
            player,
            tr(language,
               "this copy was built without the WebAssembly tools: clang, lld and wasi-libc. In "
               "its source folder, ./run.sh site DIR installs them and writes the site"));
    }
    Site site;
    if (!site_open(&site)) {
        return output_no_memory(player);
    }
    Problem problem;
    bool written = site_write(&site, folder, &problem);
    site_close(&site);
    if (!written) {
        return output_problem(player, folder, &problem);
    }
    Text done =
        SAY(language, "The site is in {folder}. Copy it to any host that serves files over HTTPS.",
            "folder", folder);
    output_line(player, stdout, done.text);
    return STATUS_DONE;
}

const Command COMMAND_SITE = {
    .name = "site",
    .summary = N_("Write the game as a site that works offline"),
    .details = N_("Writes the page as plain files, for any static host. Players add it to the home "
                  "screen, and play at one device with no server and no network. The folder must "
                  "be new, empty, or one that this command wrote."),
    .examples =
        {
            {"covece site public", N_("Write the site into the folder public.")},
        },
    .operand = OPERAND_FOLDER,
    .needs_operand = true,
    .run = run,
};
