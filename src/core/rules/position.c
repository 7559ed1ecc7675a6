#include "core/rules/position.h"

#include <assert.h>
#include <string.h>

Position position_opening_under(const Rules *rules, ColourSet seats, int pieces, bool head_start,
                                Colour first) {
    assert(colour_count(seats) >= MIN_SEATS && colour_in(seats, first));
    assert(pieces >= 1 && pieces <= MAX_PIECES);
    Position position = {.pieces = (uint8_t)pieces,
                         .seats = seats,
                         .turn = first,
                         .board = rules_board(rules),
                         .teams = rules_have_teams(rules)};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (head_start && colour_in(seats, colour)) {
            position.steps[colour][pieces - 1] = STEP_START;
        }
    }
    return position;
}

Position position_opening(ColourSet seats, int pieces, bool head_start, Colour first) {
    return position_opening_under(&(Rules){0}, seats, pieces, head_start, first);
}

bool position_equal(const Position *a, const Position *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool position_has_piece(const Position *position, Colour colour, Step step) {
    for (int piece = 0; piece < position->pieces; piece++) {
        if (position->steps[colour][piece] == step) {
            return true;
        }
    }
    return false;
}

Colour position_occupant(const Position *position, Square square) {
    for (ColourSet left = position->seats; left != 0; left &= (ColourSet)(left - 1)) {
        Colour colour = colour_first(left);
        if (position_has_piece(position, colour, square_to_step(position->board, colour, square))) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

void position_shift(Position *position, Colour colour, Step from, Step to) {
    assert(position_has_piece(position, colour, from));
    Step *steps = position->steps[colour];
    int piece = 0;
    while (steps[piece] != from) {
        piece++;
    }
    for (; piece + 1 < position->pieces && steps[piece + 1] < to; piece++) {
        steps[piece] = steps[piece + 1];
    }
    for (; piece > 0 && steps[piece - 1] > to; piece--) {
        steps[piece] = steps[piece - 1];
    }
    steps[piece] = to;
}

int position_in_base(const Position *position, Colour colour) {
    int count = 0;
    for (int piece = 0; piece < position->pieces; piece++) {
        count += position->steps[colour][piece] == STEP_BASE;
    }
    return count;
}

int position_in_home(const Position *position, Colour colour) {
    int count = 0;
    for (int piece = 0; piece < position->pieces; piece++) {
        count += step_in_home(position->board, position->steps[colour][piece]);
    }
    return count;
}

/* Every piece is in the base, or in home with no gap behind the far end. */
static bool is_stuck(const Position *position, Colour colour) {
    for (int piece = position_in_base(position, colour); piece < position->pieces; piece++) {
        if (position->steps[colour][piece] != board_first_home(position->board) + piece) {
            return false;
        }
    }
    return true;
}

static bool has_three_tries(const Rules *rules, const Position *position, Colour colour) {
    bool all_in_base = position->steps[colour][position->pieces - 1] == STEP_BASE;
    switch (rules->value[RULE_TRIES]) {
    case TRIES_BASE:
        return all_in_base;
    case TRIES_OPENING:
        return all_in_base && !colour_in(position->returned, colour);
    case TRIES_STUCK:
        return is_stuck(position, colour);
    default:
        return false;
    }
}

int position_tries(const Rules *rules, const Position *position, Colour colour) {
    return has_three_tries(rules, position, position_pieces_of(position, colour)) ? MAX_TRIES : 1;
}

int position_tries_left(const Rules *rules, const Position *position) {
    if (position_is_over(position)) {
        return 0;
    }
    return position_tries(rules, position, position->turn) - position->missed;
}
