#include "terminal/common/room_words.h"

#include "present/text/display.h"
#include "present/text/invocation.h"
#include "present/text/narration.h"
#include "present/text/rulebook.h"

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
        remote->presence[colour] < PRESENCE_AWAY) {
        return "";
    }
    return tr(language, remote->presence[colour] == PRESENCE_AWAY ? N_("away") : N_("not here"));
}

Text room_sitter(Language language, const RemoteRoom *remote, Colour colour) {
    if (colour_in(remote->now.free_seats, colour)) {
        return text_of(tr(language, "free seat"));
    }
    Text name = narrate_seat(language, &remote->now.setup.seats[colour]);
    const char *remark = room_presence(language, remote, colour);
    if (remark[0] == '\0' && colour_in(remote->ours, colour)) {
        remark = tr(language, "you");
    }
    return remark[0] != '\0' ? text_format("%s (%s)", name.text, remark) : name;
}

Text room_summary(Language language, const RemoteRoom *remote) {
    Text summary = SAY(language, "Room code: {code}.", "code", remote->now.code);
    if (remote->spectators > 0) {
        Text count = text_number(remote->spectators);
        text_append(&summary, " ", SAY(language, "Watching: {count}.", "count", count.text).text);
    }
    return summary;
}

Text room_terms(Language language, const RemoteRoom *remote) {
    const Setup *setup = &remote->now.setup;
    Text terms = SAY(language, "Pieces a side: {pieces}; {rules}.", "pieces",
                     text_number((size_t)setup->pieces).text, "rules",
                     rulebook_summary(language, &setup->rules).text);
    text_append(&terms, " ",
                tr(language, remote->now.hints ? N_("Hints are allowed.") : N_("No hints.")));
    return terms;
}

const char *room_lobby_wait(Language language, const RemoteRoom *remote) {
    if (remote->now.free_seats != 0) {
        return tr(language, "The game can start once every seat is taken.");
    }
    return remote_leads(remote) ? "" : tr(language, "Waiting for the host to start the game.");
}

static Text name_of(Language language, const RemoteRoom *remote, Colour colour) {
    return narrate_seat_among(language, remote->now.setup.seats, colour);
}

static Text awaited_names(Language language, const RemoteRoom *remote) {
    Text names = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(remote->now.awaited, colour)) {
            text_append(&names, ", ", name_of(language, remote, colour).text);
        }
    }
    return names;
}

Text room_alert(Language language, const RemoteRoom *remote) {
    Alert alert = remote_alert(remote);
    switch (alert.kind) {
    case ALERT_VANISHED:
        return text_of(tr(language, "The server no longer has this room."));
    case ALERT_OFFLINE:
        return text_of(
            tr(language, remote->ours != 0
                             ? N_("The connection is down. Your seat is waiting for you.")
                             : N_("The connection is down. Trying again.")));
    case ALERT_ASKED:
        return SAY(language,
                   remote->now.proposed == PROPOSED_END ? N_("{name} asks to end the game.")
                                                        : N_("{name} asks to take a move back."),
                   "name", name_of(language, remote, alert.colour).text);
    case ALERT_STOOD_IN:
        return text_of(tr(language, "A bot is playing for you."));
    case ALERT_ABSENT:
        return SAY(language, "{name} is not here.", "name",
                   name_of(language, remote, alert.colour).text);
    case ALERT_ASKING:
        return SAY(language, "Waiting for an answer: {names}", "names",
                   awaited_names(language, remote).text);
    case ALERT_NONE:
        break;
    }
    return text_of("");
}

Text room_notice(Language language, const RemoteRoom *remote, const Notice *notice) {
    if (notice->kind == NOTICE_REACTION) {
        return text_format("%s: %s", name_of(language, remote, notice->colour).text,
                           room_reaction(language, notice->reaction));
    }
    if (notice->kind == NOTICE_DROPPED) {
        return text_of(tr(language, "Not everyone agreed, so nothing changes."));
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
