#include "play/room/board_size.h"

#include "core/table/seating.h"
#include "play/room/actions.h"

bool board_size_add_seat(Room *room, Colour colour, Problem *problem) {
    Setup with = room->setup;
    bool is_new = with.seats[colour].kind == SEAT_EMPTY;
    with.seats[colour].kind = SEAT_PERSON;
    ColourSet partners = is_new ? seating_grow(&with) : 0;
    for (Colour partner = 0; partner < COLOUR_COUNT; partner++) {
        if (colour_in(partners, partner)) {
            with.seats[partner] = (Seat){SEAT_PERSON, FREE_SEAT_NAME};
        }
    }
    if (!setup_check(&with, problem)) {
        return false;
    }
    if (rules_board(&with.rules) != rules_board(&room->setup.rules)) {
        room->pieces_before_turning = room->setup.pieces;
        /* They were ready for another game. */
        for (Colour seat = 0; seat < COLOUR_COUNT; seat++) {
            room->holders[seat].ready = false;
        }
    }
    room->setup = with;
    return true;
}

void board_size_configure(Room *room, const Setup *chosen) {
    bool adds_seats = (setup_seats(chosen) & ~setup_seats(&room->setup)) != 0;
    if (adds_seats || chosen->pieces != room->setup.pieces ||
        rules_board(&chosen->rules) == BOARD_FOUR) {
        room->pieces_before_turning = 0;
    }
}

void board_size_turn_back(Room *room) {
    ColourSet playing = room_held(room);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        playing |= room->setup.seats[colour].kind == SEAT_BOT ? colour_bit(colour) : 0;
    }
    if (room->pieces_before_turning != 0 && board_for(playing) == BOARD_FOUR &&
        seating_shrink(&room->setup, room->pieces_before_turning)) {
        room->pieces_before_turning = 0;
    }
}
