/* A position as the network's inputs: a short list of those that are on. All is seen from the seat
 * to roll, which is seat 0; the others follow clockwise. A seat that has finished counts as empty.
 *
 * A game with fewer pieces is shown as one of four, with the far end of each home already full. */
#pragma once

#include "core/rules/position.h"

/* The network would judge a game with another rule as if the rule were off. Give it an input and
 * retrain, or say here why it needs none. `finish` needs none: each later place is a game of fewer
 * seats. The inputs are tuned to the usual board without teams: see network_covers. */
_Static_assert(HOUSE_RULE_COUNT == 7 && TRIES_VALUES == 4 && DUTY_VALUES == 2 && HOME_VALUES == 2 &&
                   START_VALUES == 2 && FINISH_VALUES == 2,
               "the network has no input for a new house rule or value");

enum {
    SWITCH_RULES = 5, /* Those of two values, with an input each. */
    STEP_BANDS = 8,   /* Threats are told by which eighth of the way the piece has come. */
    PROGRESS_BANDS = 16,

    /* For each seat. */
    FEATURE_STEP = 0,
    FEATURE_HOME = FEATURE_STEP + USUAL_SQUARES, /* One for each way of filling it. */
    FEATURE_WAITING = FEATURE_HOME + (1 << MAX_PIECES),
    FEATURE_TRIES = FEATURE_WAITING + MAX_PIECES + 1,
    FEATURE_PROGRESS = FEATURE_TRIES + 1,
    FEATURE_THREAT = FEATURE_PROGRESS + PROGRESS_BANDS,
    FEATURE_TWO_THREATS = FEATURE_THREAT + STEP_BANDS,
    FEATURE_NEXT_THREAT = FEATURE_TWO_THREATS + STEP_BANDS, /* From the next opponent to roll. */
    FEATURE_FAR_THREAT = FEATURE_NEXT_THREAT + STEP_BANDS,  /* Two rolls behind. */
    SEAT_FEATURES = FEATURE_FAR_THREAT + STEP_BANDS,

    /* For the game. */
    FEATURE_SEATING = USUAL_COLOURS * SEAT_FEATURES,
    FEATURE_PIECES = FEATURE_SEATING + (1 << (USUAL_COLOURS - 1)),
    FEATURE_MISSED = FEATURE_PIECES + MAX_PIECES - 1,
    FEATURE_TRIES_RULE = FEATURE_MISSED + MAX_TRIES - 1,
    FEATURE_OTHER_RULES = FEATURE_TRIES_RULE + TRIES_VALUES - 1,
    FEATURE_COUNT = FEATURE_OTHER_RULES + SWITCH_RULES,

    MAX_FEATURES_ON = USUAL_COLOURS * (5 * MAX_PIECES + 4) + 4 + HOUSE_RULE_COUNT,
};

typedef struct {
    uint16_t on[MAX_FEATURES_ON];
    int count;
    ColourSet seats; /* Those still playing, counted from the seat to roll. */
} Features;

/* The game must not be over. */
void features_of(const Rules *rules, const Position *position, Features *features);
