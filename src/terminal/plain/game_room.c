/* What a game in a room has beyond one at this device. */
#include "terminal/common/room_words.h"
#include "terminal/plain/game.h"
#include "terminal/plain/lobby.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/words.h"

#include <string.h>

static void announce_matter(Game *game) {
    static const char *const HOW[MATTER_NONE + 1] = {
        [MATTER_ASKED] = N_("Do you agree? Type yes or no."),
        [MATTER_STOOD_IN] = N_("Type yes to take your seat back."),
        [MATTER_ABSENT] = N_("Type yes to let a bot stand in."),
        [MATTER_ASKING] = N_("Type no to withdraw."),
    };
    const Console *console = game->console;
    const Visit *visit = client_visit(console->room);
    const Text *matter = &game->standing.warning;
    if (game->told_offline && !visit->offline && !visit->vanished) {
        console_tell(console, N_("The connection is back."));
    }
    if (matter->text[0] != '\0' && strcmp(matter->text, game->told_matter.text) != 0) {
        console_say(console, matter->text);
        const char *how = HOW[visit_matter(visit).kind];
        if (how != NULL) {
            console_tell(console, how);
        }
    }
    game->told_matter = *matter;
    game->told_offline = visit->offline;
}

void game_room_follow(Game *game) {
    const Visit *visit = client_visit(game->console->room);
    if (game->reloads == visit->reloads) {
        return;
    }
    game->reloads = visit->reloads;
    game->asked = text_of("");
    if (visit->undone) {
        game_announce_undone(game);
    } else {
        game_announce_start(game);
    }
}

void game_room_announce(Game *game) {
    const Console *console = game->console;
    const Visit *visit = client_visit(console->room);
    Notice notice;
    while (client_take_notice(console->room, &notice)) {
        console_say(console, room_notice(console_language(console), visit, &notice).text);
        /* A forced move that was refused must not be sent again and again. */
        game->just_undone |= notice.kind == NOTICE_PROBLEM;
    }
    announce_matter(game);
    game->leaving |= visit->vanished;
}

static void say_something(const Game *game, const char *argument) {
    const Console *console = game->console;
    size_t number = 0;
    if (typed_number(argument, &number) && number >= 1 && number <= CHEER_COUNT) {
        client_cheer(console->room, (Cheer)(number - 1));
        return;
    }
    for (Cheer cheer = 0; cheer < CHEER_COUNT; cheer++) {
        say_option(console, cheer + 1, room_cheer(console_language(console), cheer));
    }
    console_tell(console, N_("Type say and a number, as in say 2."));
}

bool game_room_command(Game *game, const char *line) {
    const char *argument = NULL;
    Typed command = typed_command(line, &argument);
    if (command == TYPED_WHO) {
        plain_lobby_roster(game->console);
        return true;
    }
    if (game->standing.ours == 0 &&
        (command == TYPED_SAY || command == TYPED_END || command == TYPED_UNDO)) {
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

Heard game_room_listen(Game *game, const char *question, Text *answer) {
    const Visit *visit = client_visit(game->console->room);
    MatterKind matter = visit_matter(visit).kind;
    /* News that changes nothing for us does not repeat the question, nor does it talk over one. */
    bool asked = game->asked_rev == visit->now.rev && strcmp(question, game->asked.text) == 0;
    bool quiet = asked || matter == MATTER_ASKED || matter == MATTER_ASKING;
    bool needed = matter == MATTER_ASKED || matter == MATTER_STOOD_IN ||
                  (question[0] != '\0' && matter != MATTER_ASKING);
    Heard heard = console_listen(game->console, quiet ? "" : question, needed, answer);
    game->asked = text_of(heard == HEARD_NEWS ? question : "");
    game->asked_rev = visit->now.rev;
    return heard;
}

void game_room_wait(Game *game) {
    const Visit *visit = client_visit(game->console->room);
    if (!visit->busy && !visit->now.over && visit->now.opening_next == COLOUR_NONE) {
        game_announce_turn(game);
    }
    Text line;
    if (!game_ask(game, "", &line)) {
        return;
    }
    if (line.text[0] != '\0') {
        game_reject(game, line.text);
    } else {
        console_tell(game->console,
                     visit->ours != 0 ? N_("It is not your turn.") : N_("You are watching."));
    }
}
