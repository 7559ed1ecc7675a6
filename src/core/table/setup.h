/* What is chosen before a game begins. */
#pragma once

#include "core/record/record.h"
#include "core/rules/handicap.h"

typedef struct {
    Seat seats[COLOUR_COUNT];
    Rules rules;
    int pieces;
    bool head_start;
    Handicaps handicaps;
    Colour first;      /* COLOUR_NONE: roll for it. */
    bool has_position; /* Then `position` replaces the four above. */
    Position position;
    bool real_die;
    unsigned clock; /* In a room, the seconds that a person has to act; 0 for no limit. */
    bool days;      /* In a room, a game of a few turns a day, in which being away is usual. */
    bool hints;     /* Hints and winning chances are allowed. */
} Setup;

/* The traditional game, with no seat taken. */
Setup setup_default(void);

/* The set-up for playing a record's game again, rolling for who starts if it began at the
 * opening. */
Setup setup_from_record(const Record *record);

ColourSet setup_seats(const Setup *setup);

/* Refuses too few seats, and a first seat or a position that does not fit them. */
bool setup_check(const Setup *setup, Problem *problem);

bool setup_rolls_for_first(const Setup *setup);

/* The position that a checked set-up begins in. Until it is rolled for, the first seat clockwise
 * from red starts. */
Position setup_position(const Setup *setup);
