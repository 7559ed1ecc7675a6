#include "terminal/common/roll_for_me.h"

#include "play/game/auto.h"
#include "present/text/narration.h"

enum {
    OFFER_SEEN = 1 << 16 /* Among the tips that were seen, clear of those about the rules. */
};

static void remember(ColourSet seats, Player *player) {
    if (player->settings.roll_for_me != seats) {
        player->settings.roll_for_me = seats;
        player_remember(player);
    }
}

RollForMe roll_for_me_recall(const Session *session, Player *player) {
    if (session->room != NULL) {
        return (RollForMe){0};
    }
    GameStatus status = session->look(session->context, player->language);
    if (status.table->record.roll_count == 0 && status.wait != WAIT_MOVE) {
        remember(0, player);
    }
    return (RollForMe){.seats = status.real_die ? 0 : player->settings.roll_for_me & status.ours};
}

ColourSet roll_for_me_seats(const RollForMe *state, const Session *session) {
    if (session->room == NULL) {
        return state->seats;
    }
    const RemoteRoom *remote = client_room(session->room);
    return remote->ours & remote->now.automatic;
}

bool roll_for_me_acts(const RollForMe *state, const GameStatus *status) {
    return colour_in(state->seats, status->table->position.turn) && !status->can_redo;
}

static Colour seat_meant(const GameStatus *status, ColourSet on) {
    Colour turn = status->table->position.turn;
    if (turn != COLOUR_NONE && colour_in(status->ours, turn)) {
        return turn;
    }
    return colour_first(on != 0 ? on : status->ours);
}

Text roll_for_me_switch(RollForMe *state, const Session *session, const GameStatus *status,
                        Player *player) {
    Language language = player->language;
    if (status->ours == 0) {
        return text_of(tr(language, "You are watching."));
    }
    if (status->real_die) {
        return text_of(tr(language, "You throw your own die, and type in what it shows."));
    }
    if (session->room != NULL && client_room(session->room)->busy) {
        return text_of(tr(language, "Try again in a moment."));
    }
    ColourSet on = roll_for_me_seats(state, session);
    Colour colour = seat_meant(status, on);
    bool turns_on = !colour_in(on, colour);
    if (session->room != NULL) {
        client_set_auto(session->room, colour, turns_on);
    } else {
        state->seats ^= colour_bit(colour);
        remember(state->seats, player);
    }
    Text name = narrate_seat_among(language, status->table->record.seats, colour);
    return SAY(language,
               turns_on ? N_("{name}: the die now rolls itself, up to each choice.")
                        : N_("{name}: you roll by hand again."),
               "name", name.text);
}

bool roll_for_me_take_offer(const RollForMe *state, const Session *session,
                            const GameStatus *status, Player *player) {
    if ((player->settings.tips_seen & OFFER_SEEN) != 0 || roll_for_me_seats(state, session) != 0 ||
        !auto_is_worth_offering(status->table)) {
        return false;
    }
    player->settings.tips_seen |= OFFER_SEEN;
    player_remember(player);
    return true;
}
