#include "play/room/view.h"

#include "play/game/view.h"
#include "play/room/actions.h"
#include "present/json/view.h"

static ViewExtras extras_of(const Room *room) {
    ViewExtras extras = {
        .in_lobby = !room->started,
        .asked = room->proposal.kind != PROPOSAL_NONE ? consent_waiting(room) : 0,
    };
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Holder *holder = &room->holders[colour];
        if (room->setup.seats[colour].kind != SEAT_PERSON) {
            continue;
        }
        extras.seats[colour] = (SeatView){
            .is_free = !digest_is_set(&holder->token), .host = holder->host, .salt = holder->salt};
        if (consent_can_undo(room, colour)) {
            extras.undoable |= colour_bit(colour);
        }
    }
    return extras;
}

static void put_proposal(JsonWriter *json, const Room *room) {
    if (room->proposal.kind == PROPOSAL_NONE) {
        writer_put_null(json, "proposal");
        return;
    }
    writer_begin_object(json, "proposal");
    writer_put_text(json, "action", PROPOSAL_WORDS[room->proposal.kind]);
    view_put_colour(json, "by", room->proposal.by);
    view_put_colours(json, "waiting", consent_waiting(room));
    UndoPlan plan;
    if (room->proposal.kind == PROPOSAL_UNDO &&
        room_plan_undo(room, colour_bit(room->proposal.by), room->proposal.undo, &plan)) {
        writer_begin_object(json, "undo");
        game_put_undo_plan(json, &plan);
        writer_end_object(json);
    }
    writer_end_object(json);
}

static size_t first_roll_after(const Room *room, uint64_t rev) {
    size_t first = 0;
    bool known = rev <= room->rev && rev_index_find(&room->revs, room->rev - rev, &first);
    return known ? first : LOG_RESET;
}

void room_put_view(JsonWriter *json, const Room *room, const uint64_t *since) {
    writer_begin_object(json, NULL);
    writer_put_text(json, "room", room->id.text);
    writer_put_text(json, "code", room->code.text);
    writer_put_count(json, "rev", room->rev);
    writer_put_count(json, "game", room->game_number);
    writer_put_flag(json, "head_start", room->setup.head_start);
    writer_put_flag(json, "hints", room->setup.hints);
    if (room->from_device) {
        writer_put_flag(json, "from_device", true);
    }
    put_proposal(json, room);
    ViewExtras extras = extras_of(room);
    game_put_view(json, &room->game, &extras);
    if (since != NULL) {
        game_put_log(json, &room->game, first_roll_after(room, *since));
    }
    writer_end_object(json);
}
