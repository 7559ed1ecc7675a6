#include "terminal/plain/plain.h"

#include "terminal/common/room_words.h"
#include "terminal/plain/game.h"
#include "terminal/plain/lobby.h"
#include "terminal/plain/review.h"

#include <stdlib.h>

static int plain_play(Player *player, Match *match) {
    Console console = console_open(player);
    plain_play_match(&console, match);
    return EXIT_SUCCESS;
}

static int plain_review(Player *player, const Table *table) {
    Console console = console_open(player);
    bool asks = console.input_is_terminal && console.output_is_terminal;
    return review_tell(&console, table, 0, asks) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int plain_join(Player *player, Client *client) {
    Console console = console_open(player);
    console.room = client;
    while (plain_lobby(&console) && plain_play_room(&console)) {
    }
    console_say_lines(&console, room_parting(player->language, client_room(client)));
    return EXIT_SUCCESS;
}

const FrontEnd PLAIN_FRONT_END = {.menu = plain_menu,
                                  .play = plain_play,
                                  .replay = plain_replay,
                                  .review = plain_review,
                                  .join = plain_join,
                                  .history = plain_history};
