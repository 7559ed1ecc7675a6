#include "terminal/common/setup_edit.h"

#include "core/table/seating.h"
#include "terminal/common/player.h"

static void seat_bots(Setup *setup, ColourSet seats) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour)) {
            setup->seats[colour] = player_bot_seat(BOT_EASY);
        }
    }
}

void setup_follow_seats(Setup *setup, ColourSet before, int *usual_pieces) {
    ColourSet seats = setup_seats(setup);
    if (rules_board(&setup->rules) == BOARD_FOUR) {
        *usual_pieces = setup->pieces;
    }
    if ((seats & ~before) != 0) {
        seat_bots(setup, seating_grow(setup));
    }
    if (board_for(before) != BOARD_FOUR && board_for(seats) == BOARD_FOUR) {
        setup->rules.value[RULE_BOARD] = BOARD_FOUR;
        setup->pieces = *usual_pieces;
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind == SEAT_EMPTY) {
            setup->handicaps.of[colour] = HANDICAP_NONE;
        }
    }
}

void setup_switch_teams(Setup *setup, bool on) {
    setup->rules.value[RULE_TEAMS] = on ? TEAMS_PAIRS : TEAMS_NONE;
    if (!on) {
        return;
    }
    /* Only the partners are wanted, so the pieces stay as they were chosen. */
    Setup trial = *setup;
    seat_bots(setup, seating_grow(&trial));
    Problem problem;
    if (!position_check_seats(&setup->rules, setup_seats(setup), &problem)) {
        Colour free = colour_first((ColourSet)~setup_seats(setup));
        Colour partner = board_opposite(rules_board(&setup->rules), free);
        seat_bots(setup, colour_bit(free) | colour_bit(partner));
    }
}

Rules setup_traditional(const Rules *rules) {
    Rules traditional = *rules;
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        traditional.value[rule] = 0;
    }
    return traditional;
}
