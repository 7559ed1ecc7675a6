#include "terminal/common/room_words.h"

#include "present/text/display.h"
#include "present/text/invocation.h"
#include "present/text/narration.h"
#include "present/text/rulebook.h"
#include "terminal/common/seat_words.h"
#include "terminal/common/session.h"

const char *room_reaction(Language language, Reaction reaction) {
    static const char *const REACTIONS[REACTION_COUNT] = {
        [REACTION_CALM] = N_("Don't be angry!"), [REACTION_BRAVO] = N_("Well played!"),
        [REACTION_OOPS] = N_("Oh no!"),          [REACTION_LUCKY] = N_("What luck!"),
        [REACTION_THANKS] = N_("Thank you!"),    [REACTION_NUDGE] = N_("We are waiting for you!"),
    };
    return tr(language, REACTIONS[reaction]);
}

const char *room_presence(Language language, const RemoteRoom *remote, Colour colour) {
    if (colour_in(remote->now.stood_in, colour)) {
        return tr(language, "stand-in");
    }
    if (remote->now.setup.seats[colour].kind != SEAT_PERSON || colour_in(remote->ours, colour) ||
        remote->presence[colour] < PRESENCE_AWAY || remote->now.setup.days) {
        return "";
    }
    return tr(language, remote->presence[colour] == PRESENCE_AWAY ? N_("away") : N_("not here"));
}

Text room_sitter(Language language, const RemoteRoom *remote, Colour colour) {
    if (colour_in(remote->now.free_seats, colour)) {
        return text_of(tr(language, "free seat"));
    }
    Text name = narrate_player(language, remote->now.setup.seats, colour);
    Text remarks = text_of(room_presence(language, remote, colour));
    if (remarks.text[0] == '\0' && colour_in(remote->ours, colour)) {
        remarks = text_of(tr(language, "you"));
    }
    if (colour_in(remote->now.ready, colour)) {
        text_append(&remarks, ", ", tr(language, "ready"));
    }
    return remarks.text[0] != '\0' ? text_format("%s (%s)", name.text, remarks.text) : name;
}

Text room_invitation(const RemoteRoom *remote) {
    return display_clean(
        text_format("%sr/%s", remote->for_guests.server, remote->for_guests.room).text);
}

Text room_summary(Language language, const RemoteRoom *remote) {
    Text summary = text_of(remote->now.name);
    text_append(&summary, ". ", SAY(language, "Room code: {code}.", "code", remote->now.code).text);
    if (remote->spectators > 0) {
        Text count = text_number(remote->spectators);
        text_append(&summary, " ", SAY(language, "Watching: {count}.", "count", count.text).text);
    }
    return summary;
}

static Text clock_words(Language language, unsigned seconds) {
    if (seconds % DAY_IN_SECONDS != 0) {
        return SAY(language, "Clock: {seconds} s.", "seconds", text_number(seconds).text);
    }
    Text days = tr_count(language, "{count} day", "{count} days", seconds / DAY_IN_SECONDS);
    return SAY(language, "Clock: {time}.", "time", days.text);
}

Text room_terms(Language language, const RemoteRoom *remote) {
    const Setup *setup = &remote->now.setup;
    Text terms = SAY(language, "Pieces a side: {pieces}; {rules}.", "pieces",
                     text_number((size_t)setup->pieces).text, "rules",
                     rulebook_summary(language, &setup->rules).text);
    if (!handicaps_are_none(&setup->handicaps)) {
        text_append(&terms, " ", rulebook_handicaps(language, &setup->handicaps).text);
    }
    text_append(&terms, " ",
                tr(language, remote->now.hints ? N_("Hints are allowed.") : N_("No hints.")));
    if (setup->clock != 0) {
        text_append(&terms, " ", clock_words(language, setup->clock).text);
    }
    if (setup->days) {
        text_append(&terms, " ",
                    tr(language, "A game over days: the die is rolled for you, and you make the "
                                 "choices when you have time."));
    }
    return terms;
}

Text room_start_question(Language language, const RemoteRoom *remote) {
    /* With no seat free, the start shuts nobody out, and the typing is most likely over. */
    if (remote->typing && remote->now.free_seats != 0) {
        return text_of(tr(language, "Someone is still typing a name. Start anyway?"));
    }
    return text_of("");
}

const char *room_lobby_wait(Language language, const RemoteRoom *remote) {
    if (remote_starts_by_itself(remote) && (remote->now.free_seats != 0 || !remote_leads(remote))) {
        return tr(
            language,
            "The game starts once everyone has sat down. You can quit, and join again later.");
    }
    if (!remote_leads(remote) && remote_can_start(remote)) {
        return tr(language, "You can wait for the others, or start anyway.");
    }
    if (!remote_leads(remote)) {
        return tr(language,
                  remote->now.ready != 0 && remote->now.free_seats == 0
                      ? N_("The game starts when everyone is ready, or the host starts it.")
                      : N_("Waiting for the host to start the game."));
    }
    if (remote->now.free_seats == 0) {
        return "";
    }
    return tr(language, remote_can_start(remote)
                            ? N_("Wait for the others, or start without the free seats.")
                            : N_("Waiting for someone to play with."));
}

static Text name_of(Language language, const RemoteRoom *remote, Colour colour) {
    return narrate_seat_among(language, remote->now.setup.seats, colour);
}

static Text names_of(Language language, const RemoteRoom *remote, ColourSet seats) {
    Text names = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour)) {
            text_append(&names, ", ", name_of(language, remote, colour).text);
        }
    }
    return names;
}

static const char *connection_words(const RemoteRoom *remote) {
    if (remote->connection == CONNECTION_SLOW) {
        return N_("Waiting for the server to answer…");
    }
    if (remote->connection == CONNECTION_NO_STORE) {
        return N_("The server's database is away. The game goes on when it is back.");
    }
    return remote->ours != 0 ? N_("The connection is down. Your seat is waiting for you.")
                             : N_("The connection is down. Trying again.");
}

static Text proposal_words(Language language, const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    Text name = name_of(language, remote, now->proposer);
    if (now->proposed == PROPOSED_END) {
        return SAY(language, "{name} asks to end the game.", "name", name.text);
    }
    if (now->undo.kind == UNDO_NUMBER) {
        return SAY(language, "{name} asks to take back a wrong number: {die}.", "name", name.text,
                   "die", text_number(now->undo.die).text);
    }
    Text words = SAY(language, "{name} asks to take a move back.", "name", name.text);
    if (now->undo.die != 0) {
        text_append(&words, " ", session_undo_words(language, now->setup.seats, &now->undo).text);
    }
    return words;
}

Text room_alert(Language language, const RemoteRoom *remote) {
    static const char *const SIMPLE[ALERT_NONE + 1] = {
        [ALERT_VANISHED] = N_("The server no longer has this room."),
        [ALERT_STOOD_IN] = N_("A bot is playing for you."),
        [ALERT_WISHING] = N_("Waiting for a player to let you in."),
        [ALERT_SIGNED_OUT] = N_("This device was signed out: its seat is on another now."),
        [ALERT_WATCHING] = N_("You are watching."),
    };
    Alert alert = remote_alert(remote);
    switch (alert.kind) {
    case ALERT_CONNECTION:
        return text_of(tr(language, connection_words(remote)));
    case ALERT_ASKED:
    case ALERT_PROPOSED:
        return proposal_words(language, remote);
    case ALERT_WISH:
        return seat_wish(language, remote, alert.wish);
    case ALERT_SWAP:
        return SAY(language, "{name} asks to swap colours with you.", "name",
                   name_of(language, remote, alert.colour).text);
    case ALERT_ABSENT:
        return SAY(language,
                   remote->presence[alert.colour] == PRESENCE_GONE
                       ? N_("{name} is not here.")
                       : N_("{name} has not played for a while."),
                   "name", name_of(language, remote, alert.colour).text);
    case ALERT_ASKING:
        return SAY(language, "Waiting for an answer: {names}", "names",
                   names_of(language, remote, remote->now.awaited).text);
    case ALERT_SWAPPING:
        return SAY(language, "Waiting for an answer: {names}", "names",
                   name_of(language, remote, alert.colour).text);
    case ALERT_READY:
        return SAY(language, "Ready to play again: {names}", "names",
                   names_of(language, remote, remote->now.ready).text);
    default:
        return text_of(SIMPLE[alert.kind] != NULL ? tr(language, SIMPLE[alert.kind]) : "");
    }
}

Text room_notice(Language language, const RemoteRoom *remote, const Notice *notice) {
    switch (notice->kind) {
    case NOTICE_REACTION:
        return text_format("%s: %s",
                           notice->colour != COLOUR_NONE
                               ? name_of(language, remote, notice->colour).text
                               : notice->name,
                           room_reaction(language, notice->reaction));
    case NOTICE_NEWS:
        return seat_news(language, remote, notice);
    case NOTICE_RESTORED:
        return text_of(tr(language, "The server has gone back to an earlier copy of this room, and "
                                    "play goes on from there."));
    case NOTICE_UNANSWERED:
        return text_of(tr(language, "Nobody let you in. You can ask again."));
    case NOTICE_PROBLEM:
        break;
    }
    Text problem = text_problem(language, NULL, &notice->problem);
    return SAY(language, "That did not work: {problem}.", "problem",
               display_clean(problem.text).text);
}

Text room_parting(Language language, const RemoteRoom *remote) {
    if (remote->ours == 0 || remote->vanished) {
        return text_of("");
    }
    if (remote->unstored) {
        return text_of(tr(language, "The key to your seat could not be saved on this computer."));
    }
    Text arguments = text_format("join %sr/%s", remote->link.server, remote->link.room);
    return SAY(language, "To come back to your seat, run: {command}", "command",
               display_clean(invocation_line(arguments.text).text).text);
}
