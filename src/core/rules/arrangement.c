#include "core/rules/arrangement.h"

#include <string.h>

bool arrangement_fits_board(const Position *position) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour) &&
            (!colour_in(board_colours(position->board), colour) ||
             position->steps[colour][position->pieces - 1] > position_last_step(position))) {
            return false;
        }
    }
    return position->seats != 0;
}

static void finish_if_home(Position *position, Colour colour) {
    if (colour_in(position_unfinished(position), colour) &&
        position_in_home(position, colour) == position->pieces) {
        position->done[position->done_count++] = colour;
    }
}

/* Those who had finished keep their order, ahead of the others. */
static void settle_done(Position *position) {
    Position before = *position;
    position->done_count = 0;
    memset(position->done, 0, sizeof position->done);
    for (int place = 0; place < before.done_count; place++) {
        finish_if_home(position, before.done[place]);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        finish_if_home(position, colour);
    }
}

static void settle_returned(const Rules *rules, Position *position) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        bool waits = colour_in(position->seats, colour) &&
                     position_in_base(position, colour) == position->pieces;
        if (!waits || rules->value[RULE_TRIES] != TRIES_OPENING) {
            position->returned &= (ColourSet)~colour_bit(colour);
        }
    }
}

static void settle_turn(const Rules *rules, Position *position) {
    ColourSet playing = position_playing(position);
    if (position_is_decided(rules, position)) {
        position->turn = COLOUR_NONE;
    } else if (!colour_in(playing, position->turn)) {
        position->turn = colour_after(playing, position->turn);
    }
    if (position_tries_left(rules, position) <= 0) {
        position->missed = 0;
    }
}

void arrangement_settle(const Rules *rules, Position *position) {
    settle_done(position);
    settle_returned(rules, position);
    settle_turn(rules, position);
}
