/* A better start for a seat, such as a small child's. It is only a start position, so a record
 * needs no word for it. */
#pragma once

#include "core/rules/position.h"

/* Each has a piece on START, since a seat with a piece in home has only one try for a six. */
typedef enum {
    HANDICAP_NONE,
    HANDICAP_OUT,
    HANDICAP_HOME,
    HANDICAP_TWO_HOME,
    HANDICAP_COUNT,
} Handicap;

typedef struct {
    uint8_t of[COLOUR_COUNT];
} Handicaps;

const char *handicap_word(Handicap handicap);

bool handicaps_are_none(const Handicaps *handicaps);

/* Gives the seats of `opening` theirs, as far as there are pieces for it. */
void handicaps_apply(const Handicaps *handicaps, Position *opening);

/* Whether `start` is an opening, and if so with which head start and handicaps. */
bool handicaps_recognise(const Position *start, bool *head_start, Handicaps *handicaps);

/* The same, where only the answer matters. */
bool position_is_opening(const Position *start);
