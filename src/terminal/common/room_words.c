#include "terminal/common/room_words.h"

#include "present/text/display.h"
#include "present/text/invocation.h"
#include "present/text/narration.h"
#include "present/text/rulebook.h"

const char *room_cheer(Language language, Cheer cheer) {
    static const char *const CHEERS[CHEER_COUNT] = {
        [CHEER_CALM] = N_("Don't be angry!"), [CHEER_BRAVO] = N_("Well played!"),
        [CHEER_OOPS] = N_("Oh no!"),          [CHEER_LUCKY] = N_("What luck!"),
        [CHEER_THANKS] = N_("Thank you!"),    [CHEER_NUDGE] = N_("We are waiting for you!"),
    };
    return tr(language, CHEERS[cheer]);
}

const char *room_presence(Language language, const Visit *visit, Colour colour) {
    if (colour_in(visit->now.stood_in, colour)) {
        return tr(language, "stand-in");
    }
    if (visit->now.setup.seats[colour].kind != SEAT_PERSON || colour_in(visit->ours, colour) ||
        visit->attendance[colour] < ATTENDANCE_AWAY) {
        return "";
    }
    return tr(language, visit->attendance[colour] == ATTENDANCE_AWAY ? N_("away") : N_("not here"));
}

Text room_sitter(Language language, const Visit *visit, Colour colour) {
    if (colour_in(visit->now.free_seats, colour)) {
        return text_of(tr(language, "free seat"));
    }
    Text name = narrate_seat(language, &visit->now.setup.seats[colour]);
    const char *remark = room_presence(language, visit, colour);
    if (remark[0] == '\0' && colour_in(visit->ours, colour)) {
        remark = tr(language, "you");
    }
    return remark[0] != '\0' ? text_format("%s (%s)", name.text, remark) : name;
}

Text room_summary(Language language, const Visit *visit) {
    Text summary = SAY(language, "Room code: {code}.", "code", visit->now.code);
    if (visit->spectators > 0) {
        Text count = text_number(visit->spectators);
        text_append(&summary, " ", SAY(language, "Watching: {count}.", "count", count.text).text);
    }
    return summary;
}

Text room_terms(Language language, const Visit *visit) {
    const Setup *setup = &visit->now.setup;
    Text terms = SAY(language, "Pieces a side: {pieces}; {rules}.", "pieces",
                     text_number((size_t)setup->pieces).text, "rules",
                     rulebook_summary(language, &setup->rules).text);
    text_append(&terms, " ",
                tr(language, visit->now.hints ? N_("Hints are allowed.") : N_("No hints.")));
    return terms;
}

const char *room_lobby_wait(Language language, const Visit *visit) {
    if (visit->now.free_seats != 0) {
        return tr(language, "The game can start once every seat is taken.");
    }
    return visit_leads(visit) ? "" : tr(language, "Waiting for the host to start the game.");
}

static Text name_of(Language language, const Visit *visit, Colour colour) {
    return narrate_seat_among(language, visit->now.setup.seats, colour);
}

static Text awaited_names(Language language, const Visit *visit) {
    Text names = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(visit->now.awaited, colour)) {
            text_append(&names, ", ", name_of(language, visit, colour).text);
        }
    }
    return names;
}

Text room_matter(Language language, const Visit *visit) {
    Matter matter = visit_matter(visit);
    switch (matter.kind) {
    case MATTER_VANISHED:
        return text_of(tr(language, "The server no longer has this room."));
    case MATTER_OFFLINE:
        return text_of(tr(
            language, visit->ours != 0 ? N_("The connection is down. Your seat is waiting for you.")
                                       : N_("The connection is down. Trying again.")));
    case MATTER_ASKED:
        return SAY(language,
                   visit->now.proposed == PROPOSED_END ? N_("{name} asks to end the game.")
                                                       : N_("{name} asks to take a move back."),
                   "name", name_of(language, visit, matter.colour).text);
    case MATTER_STOOD_IN:
        return text_of(tr(language, "A bot is playing for you."));
    case MATTER_ABSENT:
        return SAY(language, "{name} is not here.", "name",
                   name_of(language, visit, matter.colour).text);
    case MATTER_ASKING:
        return SAY(language, "Waiting for an answer: {names}", "names",
                   awaited_names(language, visit).text);
    case MATTER_NONE:
        break;
    }
    return text_of("");
}

Text room_notice(Language language, const Visit *visit, const Notice *notice) {
    if (notice->kind == NOTICE_CHEER) {
        return text_format("%s: %s", name_of(language, visit, notice->colour).text,
                           room_cheer(language, notice->cheer));
    }
    if (notice->kind == NOTICE_DROPPED) {
        return text_of(tr(language, "Not everyone agreed, so nothing changes."));
    }
    Text problem = text_problem(language, NULL, &notice->problem);
    return SAY(language, "That did not work: {problem}.", "problem",
               display_clean(problem.text).text);
}

Text room_parting(Language language, const Visit *visit) {
    if (visit->ours == 0 || visit->vanished) {
        return text_of("");
    }
    if (visit->unstored) {
        return text_of(tr(language, "The key to your seat could not be saved on this computer."));
    }
    Text arguments = text_format("join %sr/%s", visit->link.server, visit->link.room);
    return SAY(language, "To come back to your seat, run: {command}", "command",
               display_clean(invocation_line(arguments.text).text).text);
}
