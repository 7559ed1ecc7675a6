#include "cli/commands/serve/serving.h"

#include "cli/commands/serve/open_browser.h"
#include "cli/commands/serve/probe.h"
#include "cli/output/output.h"
#include "cli/output/qr_print.h"
#include "cli/parse/environment.h"
#include "cli/parse/values.h"
#include "server/server.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_KEEP_DAYS = 36500
};

typedef struct {
    const Arguments *arguments;
    const Player *player;
    bool opens_page;
    uint64_t keep_days;
    uint64_t keep_named_days;
} Serving;

static void show_address(const Player *player, const char *url) {
    output_line(player, stdout,
                SAY(player->language, "Play on this device: {address}", "address", url).text);
}

static void show_invitation(const Serving *serving, const ServerUrls *urls) {
    const Player *player = serving->player;
    Language language = player->language;
    if (strcmp(urls->invite, urls->local) == 0) {
        output_line(player, stdout,
                    arguments_has(serving->arguments, FLAG_LAN)
                        ? tr(language, "No home network was found, so others cannot join yet.")
                        : tr(language, "To let phones on your network join, start with --lan."));
        return;
    }
    if (!arguments_has(serving->arguments, FLAG_PLAIN) && qr_can_print()) {
        qr_print(urls->invite, player->unicode);
    }
    const char *pattern = arguments_has(serving->arguments, FLAG_PUBLIC_URL)
                              ? N_("Others: {address}")
                              : N_("Others on your network: {address}");
    output_line(player, stdout, SAY(language, pattern, "address", urls->invite).text);
}

static void announce(void *context, const ServerUrls *urls) {
    const Serving *serving = context;
    const Player *player = serving->player;
    printf("listening on %s\n", urls->listening); /* For programs, so never translated. */
    if (urls->metrics[0] != '\0') {
        printf("metrics on %s/metrics\n", urls->metrics);
    }
    fflush(stdout);
    if (serving->opens_page || isatty(STDOUT_FILENO)) {
        show_invitation(serving, urls);
        show_address(player, urls->local);
        output_line(player, stdout,
                    tr(player->language, "Ctrl+C stops the server. The games are kept."));
        fflush(stdout);
    }
    if (serving->opens_page) {
        launch_browser(urls->local);
    }
}

static bool serve(Serving *serving, Problem *problem) {
    const Arguments *arguments = serving->arguments;
    ServerOptions options = {
        .listen = arguments->values[FLAG_LISTEN],
        .lan = arguments_has(arguments, FLAG_LAN),
        .database = arguments->values[FLAG_DB],
        .no_rate_limit = arguments_has(arguments, FLAG_NO_RATE_LIMIT),
        .public_url = arguments->values[FLAG_PUBLIC_URL],
        .proxies = arguments->values[FLAG_TRUSTED_PROXY],
        .metrics = arguments->values[FLAG_METRICS],
        .push_origins = arguments->values[FLAG_PUSH_ORIGINS],
        .log = arguments_has(arguments, FLAG_LOG),
        .keep_days = (unsigned)serving->keep_days,
        .keep_named_days = (unsigned)serving->keep_named_days,
        .version = COVECE_VERSION,
        .ready = announce,
        .context = serving,
    };
    return server_run(&options, problem);
}

static bool read_days(const Arguments *arguments, FlagId flag, uint64_t *days, Mistake *mistake) {
    if (values_read_number(arguments, flag, 0, MAX_KEEP_DAYS, days, mistake)) {
        return true;
    }
    mistake->flag = environment_source(arguments, flag);
    return false;
}

int browser_serve(const Arguments *arguments, const Player *player) {
    Serving serving = {arguments, player, .keep_days = SERVER_DEFAULT_KEEP_DAYS,
                       .keep_named_days = SERVER_DEFAULT_KEEP_NAMED_DAYS};
    Mistake mistake = {0};
    if (!read_days(arguments, FLAG_KEEP_DAYS, &serving.keep_days, &mistake) ||
        !read_days(arguments, FLAG_KEEP_NAMED_DAYS, &serving.keep_named_days, &mistake)) {
        return output_mistake(player, &mistake);
    }
    if (!serve(&serving, &mistake.problem)) {
        mistake.flag = environment_at_fault(arguments, &mistake.problem);
        return output_mistake(player, &mistake);
    }
    return EXIT_SUCCESS;
}

int browser_play(const Arguments *arguments, const Player *player) {
    Problem problem = {0};
    /* The menu has no --keep-days, so it must not remove what `serve` was told to keep. */
    if (serve(&(Serving){arguments, player, .opens_page = true, .keep_days = 0}, &problem)) {
        return EXIT_SUCCESS;
    }
    Text url = arguments_has(arguments, FLAG_LISTEN)
                   ? text_format("http://%s", arguments->values[FLAG_LISTEN])
                   : text_format("http://127.0.0.1:%d", SERVER_DEFAULT_PORT);
    if (!probe_finds_covece(url.text)) {
        return output_problem(player, NULL, &problem);
    }
    output_line(player, stdout, tr(player->language, "The server is already running."));
    show_address(player, url.text);
    launch_browser(url.text);
    return EXIT_SUCCESS;
}
