#include "play/room/show.h"

#include "core/rules/notation.h"
#include "play/room/parts.h"
#include "present/json/company.h"
#include "present/json/view.h"

static void put_seats(Json *json, const Room *room) {
    Score score = score_of(&room->table);
    json_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &room->plan.setup.seats[colour];
        const Holder *holder = &room->holders[colour];
        if (seat->kind == SEAT_EMPTY) {
            continue;
        }
        SeatView shown = {
            .is_free = seat->kind != SEAT_BOT && !digest_is_set(&holder->token),
            .host = holder->host,
            .salted = holder->salt[0] != '\0',
            .stand_in = holder->stand_in,
            .wins = score.wins[colour],
        };
        view_put_seat(json, colour, seat, shown);
    }
    json_end_object(json);
}

static void put_dice(Json *json, const Room *room) {
    json_put_text(json, "dice", plan_dice_word(&room->plan));
    json_put_text(json, "commit", record_header(&room->table.record, "commit"));
    json_begin_array(json, "salts");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (room->holders[colour].salt[0] != '\0') {
            json_put_text(json, NULL, room->holders[colour].salt);
        }
    }
    json_end_array(json);
}

static void put_consent(Json *json, const Room *room) {
    if (room->proposal.kind == PROPOSAL_NONE) {
        json_put_null(json, "proposal");
    } else {
        json_begin_object(json, "proposal");
        json_put_text(json, "action", PROPOSAL_WORDS[room->proposal.kind]);
        view_put_colour(json, "by", room->proposal.by);
        view_put_colours(json, "waiting", consent_waiting(room));
        json_end_object(json);
    }
    ColourSet people = table_people(&room->table);
    ColourSet undoable = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(people, colour) && consent_can_undo(room, colour, false)) {
            undoable |= colour_bit(colour);
        }
    }
    view_put_colours(json, "undoable", undoable);
}

static void put_log(Json *json, const Room *room, uint64_t since) {
    size_t first = view_reset_log_start(&room->table);
    bool follows = since <= room->rev && marks_find(&room->marks, room->rev - since, &first);
    json_put_flag(json, "reset", !follows);
    view_put_log(json, &room->table, first);
}

void room_show(Json *json, const Room *room, const uint64_t *since) {
    json_begin_object(json, NULL);
    json_put_text(json, "room", room->id.text);
    json_put_text(json, "code", room->code.text);
    json_put_count(json, "rev", room->rev);
    json_put_count(json, "game", room->game);
    json_put_text(json, "phase", room->started ? view_phase(&room->table) : "lobby");
    json_put_flag(json, "head_start", room->plan.setup.head_start);
    json_put_flag(json, "hints", room->plan.hints);
    put_seats(json, room);
    put_dice(json, room);
    view_put_opening(json, room->opening_rolls, room->opening_roll_count, room->opening.next);
    put_consent(json, room);
    view_put_table(json, &room->table);
    if (since != NULL) {
        put_log(json, room, *since);
    }
    json_end_object(json);
}
