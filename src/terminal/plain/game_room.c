/* What a game in a room has beyond one at this device. */
#include "terminal/common/room_words.h"
#include "terminal/plain/game.h"
#include "terminal/plain/lobby.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/words.h"

#include <string.h>

static void announce_alert(PlainGame *game) {
    static const char *const HOW[ALERT_NONE + 1] = {
        [ALERT_ASKED] = N_("Do you agree? Type yes or no."),
        [ALERT_STOOD_IN] = N_("Type yes to take your seat back."),
        [ALERT_ABSENT] = N_("Type yes to let a bot stand in."),
        [ALERT_ASKING] = N_("Type no to withdraw."),
    };
    const Console *console = game->console;
    const RemoteRoom *remote = client_room(console->room);
    const Text *alert = &game->status.warning;
    if (game->told_offline && !remote->offline && !remote->vanished) {
        console_tell(console, N_("The connection is back."));
    }
    if (alert->text[0] != '\0' && strcmp(alert->text, game->told_alert.text) != 0) {
        console_say(console, alert->text);
        const char *how = HOW[remote_alert(remote).kind];
        if (how != NULL) {
            console_tell(console, how);
        }
    }
    game->told_alert = *alert;
    game->told_offline = remote->offline;
}

void plain_room_follow(PlainGame *game) {
    const RemoteRoom *remote = client_room(game->console->room);
    if (game->reloads == remote->reloads) {
        return;
    }
    game->reloads = remote->reloads;
    game->asked = text_of("");
    if (remote->undone) {
        plain_announce_undone(game);
    } else {
        plain_announce_start(game);
    }
}

void plain_room_announce(PlainGame *game) {
    const Console *console = game->console;
    const RemoteRoom *remote = client_room(console->room);
    Notice notice;
    while (client_take_notice(console->room, &notice)) {
        console_say(console, room_notice(console_language(console), remote, &notice).text);
    }
    announce_alert(game);
    game->leaving |= remote->vanished;
}

static void say_something(const PlainGame *game, const char *argument) {
    const Console *console = game->console;
    size_t number = 0;
    if (typed_number(argument, &number) && number >= 1 && number <= REACTION_COUNT) {
        client_react(console->room, (Reaction)(number - 1));
        return;
    }
    for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
        say_option(console, reaction + 1, room_reaction(console_language(console), reaction));
    }
    console_tell(console, N_("Type say and a number, as in say 2."));
}

bool plain_room_command(PlainGame *game, const char *line) {
    const char *argument = NULL;
    Typed command = typed_command(line, &argument);
    if (command == TYPED_WHO) {
        plain_lobby_roster(game->console);
        return true;
    }
    if (game->status.ours == 0 && (command == TYPED_SAY || command == TYPED_END ||
                                   command == TYPED_UNDO || command == TYPED_WRONG)) {
        console_tell(game->console, N_("You are watching."));
        return true;
    }
    if (command == TYPED_SAY) {
        say_something(game, argument);
        return true;
    }
    return (command == TYPED_YES || command == TYPED_NO) &&
           client_answer(game->console->room, command == TYPED_YES);
}

Heard plain_room_listen(PlainGame *game, const char *question, Text *answer) {
    const RemoteRoom *remote = client_room(game->console->room);
    AlertKind alert = remote_alert(remote).kind;
    /* News that changes nothing for us does not repeat the question, nor does it talk over one. */
    bool asked = game->asked_rev == remote->now.rev && strcmp(question, game->asked.text) == 0;
    bool quiet = asked || alert == ALERT_ASKED || alert == ALERT_ASKING;
    bool needed = alert == ALERT_ASKED || alert == ALERT_STOOD_IN ||
                  (question[0] != '\0' && alert != ALERT_ASKING);
    Heard heard = console_listen(game->console, quiet ? "" : question, needed, answer);
    game->asked = text_of(heard == HEARD_NEWS ? question : "");
    game->asked_rev = remote->now.rev;
    return heard;
}

void plain_room_wait(PlainGame *game) {
    const RemoteRoom *remote = client_room(game->console->room);
    if (!remote->busy && !remote->now.over && remote->now.opening_next == COLOUR_NONE) {
        plain_announce_turn(game);
    }
    Text line;
    if (!plain_ask(game, "", &line)) {
        return;
    }
    if (line.text[0] != '\0') {
        plain_reject(game, line.text);
    } else {
        console_tell(game->console,
                     remote->ours != 0 ? N_("It is not your turn.") : N_("You are watching."));
    }
}
