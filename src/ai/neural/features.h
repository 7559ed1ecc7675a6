/* A position as the usual network's inputs: a short list of those that are on. All is seen from the
 * seat to roll, which is seat 0; the others follow clockwise. A seat that has finished counts as
 * empty.
 *
 * A game with fewer pieces is shown as one of four, with the far end of each home already full. */
#pragma once

#include "core/rules/position.h"

/* The network would judge a game with another rule as if the rule were off. Give it an input and
 * retrain, or say here why it needs none. `finish` needs none: each later place is a game of fewer
 * seats. The other board and teams have inputs of their own, in colour_features.h. */
_Static_assert(HOUSE_RULE_COUNT == 7 && TRIES_VALUES == 4 && DUTY_VALUES == 2 && HOME_VALUES == 2 &&
                   START_VALUES == 2 && FINISH_VALUES == 2,
               "the network has no input for a new house rule or value");

enum {
    SWITCH_RULES = 5, /* Those of two values, with an input each. */
    RULE_FEATURES = TRIES_VALUES - 1 + SWITCH_RULES,
    STEP_BANDS = 8, /* Threats are told by which eighth of the way the piece has come. */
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
    FEATURE_RULES = FEATURE_MISSED + MAX_TRIES - 1,
    FEATURE_COUNT = FEATURE_RULES + RULE_FEATURES,

    MAX_FEATURES_ON = USUAL_COLOURS * (5 * MAX_PIECES + 4) + 4 + HOUSE_RULE_COUNT,
};

/* A bit for each square of the track, or for each step from START on. */
typedef uint64_t Squares;

#define ONE_ROLL (((Squares)1 << DIE_FACES) - 1)

typedef struct {
    uint16_t on[MAX_FEATURES_ON];
    int count;
    ColourSet seats; /* Those still playing, counted from the seat to roll. */
} Features;

/* Without a branch: whether these are on is too random to predict. */
static inline void features_add_if(Features *features, bool on, int input) {
    features->on[features->count] = (uint16_t)input;
    features->count += on;
}

static inline void features_add(Features *features, int input) {
    features_add_if(features, true, input);
}

/* The house rules, as the RULE_FEATURES inputs from `first` on. */
static inline void features_add_rules(Features *features, int first, const Rules *rules) {
    static const Rule SWITCHES[SWITCH_RULES] = {RULE_ENTER, RULE_CLEAR, RULE_CAPTURE, RULE_HOME,
                                                RULE_START};
    features_add_if(features, rules->value[RULE_TRIES] != 0, first + rules->value[RULE_TRIES] - 1);
    for (int i = 0; i < SWITCH_RULES; i++) {
        features_add_if(features, rules->value[SWITCHES[i]] != 0, first + TRIES_VALUES - 1 + i);
    }
}

/* The game must not be over. */
void features_of(const Rules *rules, const Position *position, Features *features);
