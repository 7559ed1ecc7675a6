/* Boards, colours, steps and squares. */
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
    COLOUR_PURPLE,
    COLOUR_BLACK,
    COLOUR_COUNT, /* On the largest board. */
    COLOUR_NONE = COLOUR_COUNT,
};

/* One bit for each colour. */
typedef uint8_t ColourSet;

/* Counted from a seat's own START, so all seats share one set of rules. */
typedef uint8_t Step;
enum {
    STEP_BASE = 0,
    STEP_START = 1,
};

/* A place on the track, the same for everyone. Red's START is 0. */
typedef uint8_t Square;

/* Named by how many colours it has. The board_ functions give its measures. */
typedef uint8_t Board;
enum {
    BOARD_FOUR,
    BOARD_SIX,
    BOARD_COUNT,
};

/* The measures of BOARD_FOUR, for code that is tuned to it and is given no other. */
enum {
    USUAL_COLOURS = 4,
    USUAL_SPACING = 10,
    USUAL_SQUARES = USUAL_COLOURS * USUAL_SPACING,
    USUAL_LAST_TRACK = USUAL_SQUARES,
    USUAL_FIRST_HOME = USUAL_LAST_TRACK + 1,
};

enum {
    SIX_SPACING = 8,
    MAX_SQUARES = COLOUR_COUNT * SIX_SPACING,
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

static inline int board_colour_count(Board board) {
    return board == BOARD_FOUR ? USUAL_COLOURS : COLOUR_COUNT;
}

static inline ColourSet board_colours(Board board) {
    return (ColourSet)((1U << board_colour_count(board)) - 1);
}

/* The smallest that has all of `seats`. */
static inline Board board_for(ColourSet seats) {
    return (seats & ~board_colours(BOARD_FOUR)) == 0 ? BOARD_FOUR : BOARD_SIX;
}

/* The squares from one START to the next. */
static inline int board_spacing(Board board) {
    return board == BOARD_FOUR ? USUAL_SPACING : SIX_SPACING;
}

/* Those of the track, and so also the last step on it. */
static inline int board_squares(Board board) {
    return board == BOARD_FOUR ? USUAL_SQUARES : MAX_SQUARES;
}

static inline Step board_first_home(Board board) {
    return (Step)(board_squares(board) + 1);
}

static inline Colour board_opposite(Board board, Colour colour) {
    int half = board_colour_count(board) / 2;
    return (Colour)(colour < half ? colour + half : colour - half);
}

static inline bool step_on_track(Board board, Step step) {
    return step >= STEP_START && step <= board_squares(board);
}

static inline bool step_in_home(Board board, Step step) {
    return step > board_squares(board);
}

/* `step` must be on the track. */
static inline Square step_to_square(Board board, Colour colour, Step step) {
    int square = board_spacing(board) * colour + step - STEP_START;
    return (Square)(square < board_squares(board) ? square : square - board_squares(board));
}

static inline Step square_to_step(Board board, Colour colour, Square square) {
    int step = square - board_spacing(board) * colour + STEP_START;
    return (Step)(step >= STEP_START ? step : step + board_squares(board));
}
