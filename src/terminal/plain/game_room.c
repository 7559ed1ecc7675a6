/* What a game in a room has beyond one at this device. */
#include "present/text/narration.h"
#include "terminal/common/room_words.h"
#include "terminal/plain/game.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/seats.h"
#include "terminal/plain/words.h"

#include <string.h>

static void announce_alert(PlainGame *game) {
    const Console *console = game->console;
    const RemoteRoom *remote = client_room(console->room);
    Text alert = plain_alert(console);
    bool offline = remote->connection != CONNECTION_GOOD;
    if (game->told_offline && !offline && !remote->vanished) {
        console_tell(console, N_("The connection is back."));
    }
    if (strcmp(alert.text, game->told_alert.text) != 0) {
        console_say_each(console, alert);
    }
    game->told_alert = alert;
    game->told_offline = offline;
}

static void announce_presence(PlainGame *game) {
    Language language = console_language(game->console);
    const RemoteRoom *remote = client_room(game->console->room);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        bool was_gone = colour_in(game->told_gone, colour);
        if (remote->now.people[colour] == 0 || colour_in(remote->ours, colour) ||
            remote->presence[colour] != (was_gone ? PRESENCE_HERE : PRESENCE_GONE)) {
            continue;
        }
        game->told_gone ^= colour_bit(colour);
        Text name = narrate_seat_among(language, remote->now.setup.seats, colour);
        Text line = SAY(language, was_gone ? N_("{name} is back.") : N_("{name} is not here."),
                        "name", name.text);
        /* The alert may be about to say the same. */
        if (strcmp(line.text, game->status.warning.text) != 0) {
            console_say(game->console, line.text);
        }
    }
}

void plain_room_follow(PlainGame *game) {
    const RemoteRoom *remote = client_room(game->console->room);
    if (game->reloads == remote->reloads) {
        return;
    }
    game->reloads = remote->reloads;
    if (remote->restored) {
        plain_announce_notices(game->console);
    }
    game->asked = text_of("");
    if (remote->undone) {
        plain_announce_undone(game);
    } else {
        plain_announce_start(game);
    }
}

void plain_room_announce(PlainGame *game) {
    plain_announce_notices(game->console);
    if (!client_room(game->console->room)->now.setup.days) {
        announce_presence(game);
    }
    announce_alert(game);
    game->leaving |= client_room(game->console->room)->vanished;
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
    if (command == TYPED_LOBBY && game->status.wait == WAIT_OVER) {
        client_rematch(game->console->room, false);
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
    return plain_seat_command(game->console, line);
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
