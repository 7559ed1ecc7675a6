/* One kind, true thing about each player of a game, as values that any front end can put into
 * words. */
#pragma once

#include "core/table/table.h"

/* The more remarkable come first. */
typedef enum {
    PRAISE_SIX_RUN,   /* Sixes in a row. */
    PRAISE_CAPTURES,  /* Pieces captured. */
    PRAISE_COMEBACKS, /* Captured pieces that were brought out again. */
    PRAISE_FIRST_HOME,
    PRAISE_NEVER_CAPTURED,
    PRAISE_SIXES,
    PRAISE_PATIENCE, /* Rolls in a row without a six. */
    PRAISE_HOME,     /* Pieces brought home. */
    PRAISE_SQUARES,  /* Squares walked. */
    /* These need no deed, so a game that has hardly begun has one for every seat. */
    PRAISE_COMPANY,
    PRAISE_CAME,
    PRAISE_RIVAL,
    PRAISE_WELCOME,
    PRAISE_FUN,
    PRAISE_AHEAD,
    PRAISE_KIND_COUNT,
} PraiseKind;

typedef struct {
    PraiseKind kind;
    size_t count; /* 1 for a kind that counts nothing. */
} Praise;

/* No two seats get the same kind. An empty seat's count is 0. The time grows with the game. */
void praise_seats(const Table *table, Praise praise[COLOUR_COUNT]);
