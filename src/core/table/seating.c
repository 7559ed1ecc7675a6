#include "core/table/seating.h"

int seating_pieces(int seats) {
    int extra = seats - board_colour_count(BOARD_FOUR);
    return extra > 0 ? MAX_PIECES - extra : MAX_PIECES;
}

static ColourSet missing_partners(const Rules *rules, ColourSet seats) {
    ColourSet partners = 0;
    for (Colour colour = 0; rules_have_teams(rules) && colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour)) {
            partners |= colour_bit(board_opposite(rules_board(rules), colour));
        }
    }
    return partners & (ColourSet)~seats;
}

ColourSet seating_grow(Setup *setup) {
    ColourSet seats = setup_seats(setup);
    rules_fit_board(&setup->rules, seats);
    ColourSet missing = missing_partners(&setup->rules, seats);
    int most = seating_pieces(colour_count(seats | missing));
    setup->pieces = setup->pieces < most ? setup->pieces : most;
    return missing;
}

void seating_close(Setup *setup, ColourSet before) {
    ColourSet seats = setup_seats(setup);
    if (setup->has_position || colour_count(seats) >= colour_count(before)) {
        return;
    }
    if (setup->pieces == seating_pieces(colour_count(before))) {
        setup->pieces = seating_pieces(colour_count(seats));
    }
    if (board_for(before) != BOARD_FOUR && board_for(seats) == BOARD_FOUR) {
        seating_shrink(setup, setup->pieces);
    }
}

bool seating_shrink(Setup *setup, int pieces) {
    Setup smaller = *setup;
    smaller.rules.value[RULE_BOARD] = BOARD_FOUR;
    smaller.pieces = pieces;
    for (Colour colour = (Colour)board_colour_count(BOARD_FOUR); colour < COLOUR_COUNT; colour++) {
        smaller.seats[colour] = (Seat){0};
        smaller.handicaps.of[colour] = HANDICAP_NONE;
        smaller.first = smaller.first == colour ? COLOUR_NONE : smaller.first;
    }
    Problem problem;
    if (!setup_check(&smaller, &problem)) {
        return false;
    }
    *setup = smaller;
    return true;
}
