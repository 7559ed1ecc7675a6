#include "terminal/common/seat_words.h"

#include "present/text/narration.h"

static Text name_of(Language language, const RemoteRoom *remote, Colour colour) {
    if (colour == COLOUR_NONE || remote->now.setup.seats[colour].kind == SEAT_EMPTY) {
        return text_of(tr(language, "The host"));
    }
    return narrate_seat_among(language, remote->now.setup.seats, colour);
}

Text seat_change_label(Language language, const RemoteRoom *remote, SeatChange change,
                       Colour colour) {
    static const char *const LABELS[CHANGE_COUNT] = {
        [CHANGE_SIT] = N_("Take the free seat: {colour}"),
        [CHANGE_CLAIM] = N_("That is me: {name}"),
        [CHANGE_ASK] = N_("Ask for a seat: {colour}"),
        [CHANGE_RENAME] = N_("Change my name"),
        [CHANGE_SWAP] = N_("Change my colour: {colour}"),
        [CHANGE_FREE] = N_("Free the seat: {name}"),
        [CHANGE_STEP_AWAY] = N_("Step away, and let a bot play for me"),
        [CHANGE_LEAVE] = N_("Leave for good"),
    };
    bool stands_up = change == CHANGE_LEAVE && remote->now.lobby;
    return SAY(language, stands_up ? N_("Give up my seat") : LABELS[change], "colour",
               narrate_colour(language, colour), "name", name_of(language, remote, colour).text);
}

Text seat_change_question(Language language, const RemoteRoom *remote, SeatChange change) {
    bool is_final = change == CHANGE_LEAVE && !remote->now.lobby;
    return text_of(is_final ? tr(language, "Leave for good? Your seat will not wait for you.")
                            : "");
}

Text seat_name_doubt(Language language, const RemoteRoom *remote, const char *name, Colour own) {
    Colour namesake = remote_namesake(remote, name, own);
    if (namesake == COLOUR_NONE) {
        return text_of("");
    }
    return SAY(language, "{name} is here already.", "name",
               name_of(language, remote, namesake).text);
}

Text seat_wish(Language language, const RemoteRoom *remote, const SeatWish *wish) {
    if (wish->colour == COLOUR_NONE) {
        return SAY(language, "Someone on another device says: I am {name}.", "name", wish->name);
    }
    if (wish->claims) {
        return SAY(language, "Someone on another device says: I am {name}.", "name",
                   name_of(language, remote, wish->colour).text);
    }
    return SAY(language, "{name} asks for a seat: {colour}.", "name", wish->name, "colour",
               narrate_colour(language, wish->colour));
}

Text seat_news(Language language, const RemoteRoom *remote, const Notice *notice) {
    static const char *const NEWS[NEWS_COUNT] = {
        [NEWS_DECLINED] = N_("{by} says no, so nothing changes."),
        [NEWS_WITHDRAWN] = N_("{name} no longer asks, so nothing changes."),
        [NEWS_PLAYED_ON] = N_("{by} plays on, so nothing changes."),
        [NEWS_EXPIRED] = N_("Not everyone answered in time, so nothing changes."),
        [NEWS_ADMITTED] = N_("{name} is let in."),
        [NEWS_REFUSED] = N_("{by} refuses the request for a seat ({name})."),
        [NEWS_FREED] = N_("{name} no longer has a seat: the host has freed it."),
        [NEWS_SWAPPED] = N_("{name} changes colour."),
        [NEWS_STOOD_IN] = N_("{name} takes a break, and a bot plays meanwhile."),
        [NEWS_RECLAIMED] = N_("{name} is playing again."),
        [NEWS_TIMED_OUT] = N_("{name} is out of time, so a bot plays this turn."),
        [NEWS_QUIT] = N_("{name} leaves for good."),
    };
    return SAY(language, NEWS[notice->news], "name", notice->name, "by",
               name_of(language, remote, notice->by).text);
}
