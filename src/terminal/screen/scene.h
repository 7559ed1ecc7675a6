/* What is on the board in one frame, whatever size it is drawn at. */
#pragma once

#include "ai/advice/advice.h"
#include "core/record/seat.h"
#include "terminal/common/grid.h"

/* A piece that has been lifted off step `from`. */
typedef struct {
    bool lifted;
    Colour colour;
    Step from;
    Place place;
    float height; /* Of its hop, 0..1. */
} Walker;

/* A piece that the person can point at. Those that can move come first. */
typedef struct {
    Step from;
    Refusal refusal;
    Move move;  /* If it is not refused. */
    int number; /* The key that plays it; 0 if it is refused. */
} Option;

typedef struct {
    Position position;
    const Seat *seats;
    Colour active; /* Whose base is lit, or COLOUR_NONE. */
    Walker mover;
    Walker victim;
    Option options[MAX_PIECES];
    int option_count;
    int selected;
    bool hinted; /* Then the options that can move are in the order of `hint`. */
    Hint hint;
    bool bursting; /* A capture is striking, at the mover's place. */
} Scene;

typedef enum {
    MARK_NONE,
    MARK_PATH,   /* The selected move passes here. */
    MARK_TARGET, /* Some move ends here. */
    MARK_AIM,    /* The selected move ends here. */
} Mark;

/* A piece as it is to be drawn. */
typedef struct {
    Colour colour;
    Place place;
    float height;
    bool moving;
    int number; /* Of its move, from 1; 0 if it has none. */
    bool selected;
    bool threatened;
    bool advised;
} Figure;

enum {
    MAX_FIGURES = COLOUR_COUNT * MAX_PIECES,
};

/* Where a piece stands: in the base, on the `slot`-th of its squares. */
Place scene_place(const Scene *scene, Colour colour, Step step, int slot);

/* Fills the options for a roll of `die`, with the most advanced piece first. */
void scene_offer(Scene *scene, const Rules *rules, int die);

/* Ranks the options, which keep their numbers, and selects the best. */
void scene_advise(Scene *scene, const Hint *hint);

Mark scene_mark(const Scene *scene, Place place);

/* The pieces from the back of the board to the front, and those in motion last. */
int scene_figures(const Scene *scene, Figure figures[MAX_FIGURES]);

/* The option that a click at `place` means: a piece that cannot move only if it is hit, otherwise
 * the nearest that can, or its target. -1 if there is none. */
int scene_option_near(const Scene *scene, Place place);
