/* Past games in lines. The list comes first, since the luck may take a few seconds. */
#include "terminal/common/history_words.h"
#include "terminal/plain/console.h"
#include "terminal/plain/plain.h"

#include <stdlib.h>

enum {
    GAMES_LISTED = 20
};

/* The newest is last, where it stays in view. */
static void say_games(const Console *console, const PastGames *past) {
    Language language = console_language(console);
    size_t listed = past->game_count < GAMES_LISTED ? past->game_count : GAMES_LISTED;
    if (listed < past->game_count) {
        console_say(console, SAY(language, "Older games, which history --json lists: {count}.",
                                 "count", text_number(past->game_count - listed).text)
                                 .text);
    }
    while (listed > 0) {
        const PastGame *game = &past->games[--listed];
        console_say(console, text_format("%s  %s. %s.", history_date(game).text,
                                         history_players(language, game).text,
                                         history_result(language, game).text)
                                 .text);
        console_say_whole(console, text_format("  %s", game->path).text);
    }
    console_say(console, "");
}

static void say_progress(void *context, size_t done) {
    const Console *console = context;
    if (console->output_is_terminal) {
        console_say(console, SAY(console_language(console), "Working out luck: game {number}…",
                                 "number", text_number(done + 1).text)
                                 .text);
    }
}

static void say_totals(const Console *console, const PastGames *past) {
    const Player *player = console->player;
    console_say_whole(console, history_heading(player).text);
    for (size_t i = 0; i < past->totals_count; i++) {
        console_say_whole(console, history_row(player, past, &past->totals[i]).text);
    }
    console_say(console, "");
    console_say(console, history_legend(player).text);
    console_tell(console, N_("To merge names or remove a game, see: covece help history"));
    if (past->waiting > 0) {
        console_say(console, SAY(player->language,
                                 "Games whose luck is not worked out yet: {count}. The next look "
                                 "goes on with them.",
                                 "count", text_number(past->waiting).text)
                                 .text);
    }
}

int plain_history(Player *player) {
    Console console = console_open(player);
    PastGames past;
    if (!history_load(&past)) {
        console_warn(&console, tr(player->language, "there is not enough memory"));
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < past.damaged_count; i++) {
        console_warn(&console, history_damage(player->language, &past.damaged[i]).text);
    }
    if (past.game_count == 0) {
        console_tell(&console, N_("No game has been finished at this device yet."));
    } else {
        say_games(&console, &past);
        history_measure(&past, say_progress, &console);
        say_totals(&console, &past);
    }
    history_free(&past);
    return EXIT_SUCCESS;
}
