/* What "undo" takes back. A plan says so beforehand, for the players to see. */
#pragma once

#include "core/rules/opening.h"
#include "core/table/table.h"

typedef enum {
    UNDO_MOVE,   /* The movers' last move, with all that came after it. */
    UNDO_CHOICE, /* Their last move that was not forced; if there is none, as UNDO_MOVE. */
    UNDO_NUMBER, /* The last number that was typed for a real die, with its move. */
    UNDO_KIND_COUNT,
} UndoKind;

/* "move", "choice" or "number". Any other word gives UNDO_KIND_COUNT. */
const char *undo_kind_word(UndoKind kind);
UndoKind undo_kind_from_word(const char *word);

typedef struct {
    UndoKind kind;
    ColourSet movers;
    /* Then any kind takes back one thing: the last move if it is a person's, or else the number. */
    bool real_die;
    const OpeningRoll *opening_rolls; /* For who starts. */
    int opening_roll_count;
} Undo;

typedef struct {
    UndoKind kind;      /* As it turns out: UNDO_CHOICE only for a move that was one. */
    size_t roll;        /* The roll that is gone back to, from 1; 0 is the last for who starts. */
    Colour colour;      /* Whose roll that is, */
    uint8_t die;        /* and what it showed. */
    size_t later_rolls; /* How many go that were thrown after it, */
    ColourSet choosers; /* and the people who made choices with them. */
    bool far;           /* More than a round goes, so the player should confirm it. */
} UndoPlan;

/* Whether undo_plan would find one. It is quicker. */
bool undo_is_possible(const Table *table, Undo undo);

/* False if there is nothing to take back. */
bool undo_plan(const Table *table, Undo undo, UndoPlan *plan);

/* For roll 0 it only counts the undo: the caller has the rolls for who starts. False when memory
 * runs out. */
bool undo_apply(Table *table, const UndoPlan *plan);
