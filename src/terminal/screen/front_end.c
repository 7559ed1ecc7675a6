/* The full screen as a FrontEnd: it opens the terminal, and says its last words after closing it.
 */
#include "terminal/common/front_end.h"
#include "present/text/display.h"
#include "terminal/common/room_words.h"
#include "terminal/screen/history.h"
#include "terminal/screen/lobby.h"
#include "terminal/screen/menu.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/play.h"
#include "terminal/screen/replay.h"
#include "terminal/screen/review.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int close_with(Screen *screen, Text parting) {
    text_append(&parting, "\n", screen->parting.text);
    int status = screen_close(screen);
    char *rest = NULL;
    for (const char *line = strtok_r(parting.text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        puts((screen->player->unicode ? display_clean(line) : display_ascii(line)).text);
    }
    return status;
}

static int menu(Player *player, const MatchOptions *options) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.menu(player, options);
    }
    MenuEnd end = menu_run(&screen, options);
    int status = close_with(&screen, end.parting);
    return status == EXIT_SUCCESS && end.to_browser ? MENU_TO_BROWSER : status;
}

static int play(Player *player, Match *match) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.play(player, match);
    }
    Session session = session_of_match(match);
    play_run(&screen, &session, NULL);
    return close_with(&screen, player_parting(player, match));
}

static int replay(Player *player, const Table *table) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.replay(player, table);
    }
    page_warning(&screen);
    replay_run(&screen, table);
    return screen_close(&screen);
}

static int review(Player *player, const Table *table) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.review(player, table);
    }
    page_warning(&screen);
    review_run(&screen, table, 0);
    return close_with(&screen, text_of(""));
}

static int join(Player *player, Client *client) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.join(player, client);
    }
    tty_attend(client);
    Session session = session_of_room(client);
    while (!screen.quitting) {
        if (remote_wait(client_room(client)) == WAIT_LOBBY) {
            lobby_run(&screen, client);
        } else {
            play_run(&screen, &session, NULL);
        }
    }
    return close_with(&screen, room_parting(player->language, client_room(client)));
}

static int history(Player *player) {
    Screen screen;
    if (!screen_open(&screen, player)) {
        return PLAIN_FRONT_END.history(player);
    }
    history_run(&screen);
    return screen_close(&screen);
}

const FrontEnd SCREEN_FRONT_END = {menu, play, replay, review, join, history};
