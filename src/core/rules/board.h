/* Colours, steps and squares. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Clockwise. */
typedef uint8_t Colour;
enum {
    COLOUR_RED,
    COLOUR_BLUE,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_COUNT,
    COLOUR_NONE = COLOUR_COUNT,
};

/* One bit for each colour. */
typedef uint8_t ColourSet;

/* Counted from a seat's own START, so all seats share one set of rules. */
typedef uint8_t Step;
enum {
    STEP_BASE = 0,
    STEP_START = 1,
    STEP_LAST_TRACK = 40,
    STEP_FIRST_HOME = 41,
};

/* A place on the track, 0..39, the same for everyone. Red's START is 0. */
typedef uint8_t Square;

enum {
    TRACK_SQUARES = 40,
    SQUARES_BETWEEN_STARTS = 10,
    MAX_PIECES = 4,
    MIN_SEATS = 2,
    DIE_FACES = 6,
    DIE_SIX = 6,
};

static inline ColourSet colour_bit(Colour colour) {
    return (ColourSet)(1U << colour);
}

static inline bool colour_in(ColourSet set, Colour colour) {
    return (set & colour_bit(colour)) != 0;
}

static inline int colour_count(ColourSet set) {
    return __builtin_popcount(set);
}

/* The first of `set` clockwise from red, or COLOUR_NONE. */
static inline Colour colour_first(ColourSet set) {
    return set == 0 ? COLOUR_NONE : (Colour)__builtin_ctz(set);
}

/* The next of `set` clockwise after `colour`: `colour` itself if it is alone, or COLOUR_NONE. */
static inline Colour colour_after(ColourSet set, Colour colour) {
    ColourSet later = (ColourSet)(set >> (colour + 1) << (colour + 1));
    return colour_first(later != 0 ? later : set);
}

static inline bool die_is_valid(int die) {
    return die >= 1 && die <= DIE_FACES;
}

static inline bool step_on_track(Step step) {
    return step >= STEP_START && step <= STEP_LAST_TRACK;
}

static inline bool step_in_home(Step step) {
    return step >= STEP_FIRST_HOME;
}

/* `step` must be on the track. */
static inline Square step_to_square(Colour colour, Step step) {
    return (Square)((SQUARES_BETWEEN_STARTS * colour + step - 1) % TRACK_SQUARES);
}

static inline Step square_to_step(Colour colour, Square square) {
    return (Step)((square + TRACK_SQUARES - SQUARES_BETWEEN_STARTS * colour) % TRACK_SQUARES + 1);
}
