#include "terminal/plain/seats.h"

#include "present/text/display.h"
#include "present/text/narration.h"
#include "terminal/common/league_words.h"
#include "terminal/common/room_words.h"
#include "terminal/common/seat_words.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/lobby.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/words.h"

#include <string.h>
#include <strings.h>

void plain_seat_help(const Console *console) {
    static const char *const HELP[] = {
        N_("who: who is in the room"),
        N_("league: the standings over all games here"),
        N_("ask green: ask for a seat that is yours, or a bot's; add a name for a bot's"),
        N_("admit, refuse: answer someone who asks for a seat"),
        N_("name Ana: change your name"),
        N_("away: let a bot play for you for a while"),
        N_("leave: give up your seat for good"),
    };
    for (size_t i = 0; i < sizeof HELP / sizeof HELP[0]; i++) {
        console_tell(console, HELP[i]);
    }
}

Text plain_alert(const Console *console) {
    static const char HOW_TO_ASK[] = N_("To get a seat, type ask and its colour, as in ask green.");
    static const char *const HOW[ALERT_NONE + 1] = {
        [ALERT_ASKED] = N_("Do you agree? Type yes or no."),
        [ALERT_STOOD_IN] = N_("Type yes to take your seat back."),
        [ALERT_WISH] = N_("Type admit or refuse."),
        [ALERT_SWAP] = N_("Type yes to swap."),
        [ALERT_ABSENT] = N_("Type yes to let a bot stand in."),
        [ALERT_ASKING] = N_("Type no to withdraw."),
        [ALERT_SIGNED_OUT] = HOW_TO_ASK,
        [ALERT_WATCHING] = HOW_TO_ASK,
    };
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    Text alert = room_alert(language, remote);
    const char *how = HOW[remote_alert(remote).kind];
    if (how != NULL) {
        text_append(&alert, "\n", tr(language, how));
    }
    return alert;
}

/* A script is not asked: its next line is meant for the game. */
static bool confirms(Console *console, const Text *question) {
    bool yes = false;
    return question->text[0] == '\0' || !console->input_is_terminal ||
           (ask_yes_or_no(console, question->text, &yes) && yes);
}

void plain_seat_named(Console *console, SeatChange change, Colour colour, const char *name) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    Seat person;
    Problem problem;
    if (!seat_read(name, &person, &problem)) {
        console_say(console, describe_problem(language, NULL, &problem).text);
        return;
    }
    if (person.kind != SEAT_PERSON) {
        console_tell(console, N_("That is not one of the choices."));
        return;
    }
    Text doubt = seat_name_doubt(language, remote, person.name, colour);
    if (doubt.text[0] != '\0') {
        text_append(&doubt, " ",
                    tr(language, "If that is you, say no, and type ask and that seat's colour. "
                                 "Keep this name?"));
    }
    if (confirms(console, &doubt)) {
        client_update(console->room);
        client_change_seat(console->room, change, colour, &person);
    }
}

/* The colour that the first word of `text` names, in any language. `*rest` is what follows. */
static Colour read_colour(const char *text, const char **rest) {
    typed_command(text, rest);
    Text word = display_ascii(text_format("%.*s", (int)strcspn(text, " "), text).text);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (strcasecmp(word.text, display_ascii(narrate_colour(language, colour)).text) == 0) {
                return colour;
            }
        }
    }
    return COLOUR_NONE;
}

static void change_seat(Console *console, SeatChange change, Colour colour, const char *name) {
    const RemoteRoom *remote = client_room(console->room);
    if (colour == COLOUR_NONE || !remote_can_change(remote, change, colour)) {
        console_tell(console, N_("That cannot be done just now. Type who to see the seats."));
        return;
    }
    if (seat_change_needs_name(change)) {
        bool offers = name[0] == '\0' && change != CHANGE_RENAME;
        plain_seat_named(console, change, colour, offers ? remote->person.name : name);
        return;
    }
    Text question = seat_change_question(console_language(console), remote, change);
    if (confirms(console, &question)) {
        if (question.text[0] != '\0') {
            client_update(console->room); /* The others have played on meanwhile. */
        }
        client_change_seat(console->room, change, colour, NULL);
    }
}

/* Whichever of the ways to a seat is open. */
static SeatChange way_to(const RemoteRoom *remote, Colour colour) {
    SeatChange change = CHANGE_SIT;
    while (colour != COLOUR_NONE && change < CHANGE_ASK &&
           !remote_can_change(remote, change, colour)) {
        change++;
    }
    return change;
}

/* A request has words of its own, so that a yes to a rematch never lets anyone in. */
static bool answer(const Console *console, Typed word) {
    bool is_for_wish = word == TYPED_ADMIT || word == TYPED_REFUSE;
    if (is_for_wish == (remote_alert(client_room(console->room)).kind == ALERT_WISH)) {
        return client_answer(console->room, word == TYPED_YES || word == TYPED_ADMIT);
    }
    if (is_for_wish) {
        console_tell(console, N_("Nobody is waiting for you to let them in."));
    }
    return is_for_wish;
}

bool plain_seat_command(Console *console, const char *line) {
    const RemoteRoom *remote = client_room(console->room);
    const char *argument = NULL;
    const char *name = NULL;
    Typed command = typed_command(line, &argument);
    Colour colour = read_colour(argument, &name);
    switch (command) {
    case TYPED_WHO:
        plain_lobby_roster(console);
        return true;
    case TYPED_LEAGUE:
        console_say_lines(console, league_lines(console_language(console), console->room));
        return true;
    case TYPED_ASK:
        change_seat(console, way_to(remote, colour), colour, name);
        return true;
    case TYPED_NAME:
        change_seat(console, CHANGE_RENAME, colour_first(remote->ours), argument);
        return true;
    case TYPED_SWAP:
    case TYPED_FREE:
        change_seat(console, command == TYPED_SWAP ? CHANGE_SWAP : CHANGE_FREE, colour, "");
        return true;
    case TYPED_AWAY:
        change_seat(console, CHANGE_STEP_AWAY, colour_first(remote->ours & ~remote->now.stood_in),
                    "");
        return true;
    case TYPED_LEAVE:
        change_seat(console, CHANGE_LEAVE, colour_first(remote->ours), "");
        return true;
    case TYPED_YES:
    case TYPED_NO:
    case TYPED_ADMIT:
    case TYPED_REFUSE:
        return answer(console, command);
    default:
        return false;
    }
}

void plain_announce_notices(const Console *console) {
    Notice notice;
    while (client_take_notice(console->room, &notice)) {
        console_say(
            console,
            room_notice(console_language(console), client_room(console->room), &notice).text);
    }
}
