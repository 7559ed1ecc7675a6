#include "core/rules/handicap.h"

#include <assert.h>
#include <string.h>

const char *handicap_word(Handicap handicap) {
    static const char *const WORDS[HANDICAP_COUNT] = {"none", "out", "home", "two-home"};
    assert(handicap < HANDICAP_COUNT);
    return WORDS[handicap];
}

bool handicaps_are_none(const Handicaps *handicaps) {
    return memcmp(handicaps, &(Handicaps){0}, sizeof *handicaps) == 0;
}

static void apply(Handicap handicap, Position *opening, Colour colour) {
    if (!position_has_piece(opening, colour, STEP_START)) {
        position_shift(opening, colour, STEP_BASE, STEP_START);
    }
    int in_home = (int)handicap - HANDICAP_OUT;
    for (int piece = 0; piece < in_home && position_in_base(opening, colour) > 0; piece++) {
        position_shift(opening, colour, STEP_BASE, (Step)(position_last_step(opening) - piece));
    }
}

void handicaps_apply(const Handicaps *handicaps, Position *opening) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (handicaps->of[colour] != HANDICAP_NONE && colour_in(opening->seats, colour)) {
            apply(handicaps->of[colour], opening, colour);
        }
    }
}

static bool everyone_is_on_start(const Position *start) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(start->seats, colour) && !position_has_piece(start, colour, STEP_START)) {
            return false;
        }
    }
    return true;
}

static Handicap likely_handicap(const Position *start, bool head_start, Colour colour) {
    int in_home = position_in_home(start, colour);
    if (in_home > 0) {
        return in_home == 1 ? HANDICAP_HOME : HANDICAP_TWO_HOME;
    }
    bool is_out = !head_start && position_has_piece(start, colour, STEP_START);
    return is_out ? HANDICAP_OUT : HANDICAP_NONE;
}

bool handicaps_recognise(const Position *start, bool *head_start, Handicaps *handicaps) {
    *head_start = false;
    *handicaps = (Handicaps){0};
    if (start->seats == 0 || position_is_over(start)) {
        return false;
    }
    bool all_out = everyone_is_on_start(start);
    Handicaps likely;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        likely.of[colour] = (uint8_t)likely_handicap(start, all_out, colour);
    }
    Rules rules = {{[RULE_BOARD] = start->board, [RULE_TEAMS] = start->teams}};
    Position opening =
        position_opening_under(&rules, start->seats, start->pieces, all_out, start->turn);
    handicaps_apply(&likely, &opening);
    if (!position_equal(&opening, start)) {
        return false;
    }
    *head_start = all_out;
    *handicaps = likely;
    return true;
}

bool position_is_opening(const Position *start) {
    bool head_start = false;
    Handicaps handicaps;
    return handicaps_recognise(start, &head_start, &handicaps);
}
