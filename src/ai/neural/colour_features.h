/* The inputs of the network for six and teams. It scores one colour at a time, so all that it
 * learns in one seat serves every other, in any seating and on either board.
 *
 * Steps are counted back from home, and a game with fewer pieces is shown as one of four. */
#pragma once

#include "ai/neural/features.h"

/* What is told of each piece on the track, by how far it has left to go. */
typedef enum {
    NEAR_EARLY_HUNTER, /* Within one roll, of a seat that rolls before the piece can move. */
    NEAR_TWO_EARLY_HUNTERS,
    NEAR_THREE_EARLY_HUNTERS,
    NEAR_LATE_HUNTER, /* The same, but the piece can move first. */
    NEAR_TWO_LATE_HUNTERS,
    NEAR_FAR_HUNTER, /* Two rolls behind. */
    NEAR_TWO_FAR_HUNTERS,
    NEAR_TRAILING_HUNTER, /* Three or four rolls behind. */
    NEAR_ENTRANCE,        /* On the START of an opponent that has a piece waiting, */
    NEAR_EAGER_ENTRANCE,  /* and three tries. */
    NEAR_PREY,            /* An opponent is within one roll ahead. */
    NEAR_COUNT,
} Near;

enum {
    DISTANCE_BANDS = MAX_SQUARES / DIE_FACES,
    WORK_BANDS = 24, /* Of what a colour has left to do. The first is nothing. */
    RIVAL_PLACES = (USUAL_COLOURS - 1) + (COLOUR_COUNT - 1), /* Clockwise, on each board. */
    RIVAL_STATES = 2 * MAX_PIECES, /* Its pieces on the track, and whether any waits. */

    INPUT_DISTANCE = 0,
    INPUT_HOME = INPUT_DISTANCE + MAX_SQUARES,
    INPUT_WAITING = INPUT_HOME + (1 << MAX_PIECES),
    INPUT_TRIES = INPUT_WAITING + MAX_PIECES + 1,
    INPUT_NEAR = INPUT_TRIES + 1,
    INPUT_PARTNER_WORK = INPUT_NEAR + NEAR_COUNT * DISTANCE_BANDS,
    INPUT_LEADER_WORK = INPUT_PARTNER_WORK + WORK_BANDS, /* Of the best other seat or team. */
    INPUT_RIVAL = INPUT_LEADER_WORK + WORK_BANDS,
    INPUT_TURNS_AHEAD = INPUT_RIVAL + RIVAL_PLACES * RIVAL_STATES,
    INPUT_MISSED = INPUT_TURNS_AHEAD + COLOUR_COUNT,
    INPUT_GAME = INPUT_MISSED + MAX_TRIES - 1,
    INPUT_PIECES = INPUT_GAME + BOARD_COUNT * TEAMS_VALUES,
    INPUT_RULES = INPUT_PIECES + MAX_PIECES - 1,
    INPUT_COUNT = INPUT_RULES + RULE_FEATURES,
};

_Static_assert((int)INPUT_COUNT <= (int)FEATURE_COUNT, "both networks have one shape");

/* Each board, alone and in teams, has an output of its own. */
static inline int colour_features_output(const Position *position) {
    return position->board * TEAMS_VALUES + position->teams;
}

/* Fills in the colours that still play, and returns them. The game must not be over. */
ColourSet colour_features_of(const Rules *rules, const Position *position,
                             Features features[COLOUR_COUNT]);
