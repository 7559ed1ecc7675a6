#include "cli/commands.h"
#include "cli/commands/serve/serving.h"

static int run(const Arguments *arguments, Player *player) {
    return browser_serve(arguments, player);
}

const Command COMMAND_SERVE = {
    .name = "serve",
    .summary = N_("Play in the browser, and together from a link"),
    .details = N_("Serves the game to browsers until you stop it with Ctrl+C. Only this device can "
                  "reach it, unless you ask for more. The games are kept, and go on when it starts "
                  "again. Each of its own flags can also be set in the environment: --public-url "
                  "as COVECE_PUBLIC_URL, and --log as COVECE_LOG=1."),
    .examples =
        {
            {"covece serve --lan", N_("Phones on your network join by scanning a QR code.")},
            {"covece serve --listen 127.0.0.1:8000 --db games.db",
             N_("Another port, and games of its own.")},
            {"covece serve --public-url https://example.org --trusted-proxy 127.0.0.1",
             N_("On the internet, behind a proxy on this machine.")},
        },
    .flags = FLAG_BIT(FLAG_LISTEN) | FLAG_BIT(FLAG_LAN) | FLAG_BIT(FLAG_DB) |
             FLAG_BIT(FLAG_PUBLIC_URL) | FLAG_BIT(FLAG_TRUSTED_PROXY) | FLAG_BIT(FLAG_LOG) |
             FLAG_BIT(FLAG_METRICS) | FLAG_BIT(FLAG_KEEP_DAYS) | FLAG_BIT(FLAG_KEEP_NAMED_DAYS) |
             FLAG_BIT(FLAG_PUSH_ORIGINS) | FLAG_BIT(FLAG_NO_RATE_LIMIT),
    .reads_environment = true,
    .run = run,
};
