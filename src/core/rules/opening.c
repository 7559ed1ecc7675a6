#include "core/rules/opening.h"

#include <assert.h>
#include <string.h>

Opening opening_begin(ColourSet seats) {
    return (Opening){.contenders = seats, .next = colour_first(seats), .first = COLOUR_NONE};
}

static ColourSet highest_rollers(const Opening *opening) {
    ColourSet highest = 0;
    for (int die = DIE_FACES; die >= 1 && highest == 0; die--) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (opening->dice[colour] == die) {
                highest |= colour_bit(colour);
            }
        }
    }
    return highest;
}

void opening_roll(Opening *opening, int die) {
    assert(opening->next != COLOUR_NONE && die_is_valid(die));
    if (opening->roll_count < MAX_OPENING_ROLLS) {
        opening->rolls[opening->roll_count++] =
            (OpeningRoll){opening->next, (uint8_t)die, (uint8_t)opening->round};
    }
    opening->dice[opening->next] = (uint8_t)die;
    opening->next = colour_after(opening->contenders, opening->next);
    if (opening->dice[opening->next] == 0) {
        return;
    }
    ColourSet highest = highest_rollers(opening);
    if (colour_count(highest) == 1) {
        opening->first = colour_first(highest);
        opening->next = COLOUR_NONE;
    } else {
        opening->contenders = highest;
        opening->next = colour_first(highest);
        opening->round++;
        memset(opening->dice, 0, sizeof opening->dice);
    }
}
