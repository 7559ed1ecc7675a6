#include "core/table/setup.h"

#include "core/rules/notation.h"

#include <string.h>

Setup setup_default(void) {
    return (Setup){.pieces = MAX_PIECES, .first = COLOUR_NONE, .hints = true};
}

Setup setup_from_record(const Record *record) {
    const Position *start = &record->start;
    Setup setup = setup_default();
    memcpy(setup.seats, record->seats, sizeof setup.seats);
    setup.rules = record->rules;
    setup.hints = record_allows_hints(record);
    setup.pieces = start->pieces;
    if (!handicaps_recognise(start, &setup.head_start, &setup.handicaps)) {
        setup.has_position = true;
        setup.position = *start;
    }
    return setup;
}

ColourSet setup_seats(const Setup *setup) {
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind != SEAT_EMPTY) {
            seats |= colour_bit(colour);
        }
    }
    return seats;
}

bool setup_check(const Setup *setup, Problem *problem) {
    ColourSet seats = setup_seats(setup);
    if (!position_check_seats(&setup->rules, seats, problem)) {
        return false;
    }
    if (setup->has_position) {
        Colour odd = colour_first(seats ^ setup->position.seats);
        if (odd != COLOUR_NONE) {
            return problem_found(problem, N_("the seats and the position disagree about {found}"),
                                 colour_word(odd));
        }
        return position_check(&setup->rules, &setup->position, problem);
    }
    if (setup->pieces < 1 || setup->pieces > MAX_PIECES) {
        return problem_set(problem, N_("a side has 1 to 4 pieces"));
    }
    if (setup->first != COLOUR_NONE && !colour_in(seats, setup->first)) {
        return problem_found(problem, N_("{found} is not playing, so it cannot have the turn"),
                             colour_word(setup->first));
    }
    return true;
}

bool setup_rolls_for_first(const Setup *setup) {
    return !setup->has_position && setup->first == COLOUR_NONE;
}

Position setup_position(const Setup *setup) {
    if (setup->has_position) {
        return setup->position;
    }
    ColourSet seats = setup_seats(setup);
    Colour first = setup->first != COLOUR_NONE ? setup->first : colour_first(seats);
    Position opening =
        position_opening_under(&setup->rules, seats, setup->pieces, setup->head_start, first);
    handicaps_apply(&setup->handicaps, &opening);
    return opening;
}
