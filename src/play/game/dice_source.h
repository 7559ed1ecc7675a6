/* Where a game's rolls come from, and how its record says so. */
#pragma once

#include "core/dice/dice.h"
#include "core/record/record.h"

typedef enum {
    DICE_USUAL, /* Only as a wish: a new game gets secret dice, and a resumed one keeps its own. */
    DICE_SECRET,
    DICE_REAL,
    DICE_GIVEN,
} DiceKind;

typedef struct {
    DiceKind kind;
    Secret secret;
    const uint8_t *given; /* For DICE_GIVEN; must outlive the game. */
    size_t given_count;
    size_t given_used;
} DiceSource;

/* The words of the header `dice`, and of the field of that name: "hmac1" or "manual". */
const char *dice_source_word(bool real_die);

/* The `nth` roll of a colour or of DICE_OPENING; 0 if it must be typed, or none is left. */
int dice_source_roll(DiceSource *dice, const Record *record, Colour run, size_t nth);

/* Whether the record lacks the secret of its dice, and so can only go on with new ones. */
bool dice_source_is_lost(const Record *record);

/* The functions below are false when memory runs out. */

/* Says in a new record where its rolls will come from. It gives nothing of them away. */
bool dice_source_commit(const DiceSource *dice, Record *record);

/* Writes the secret, if there is one, so that the rolls can be checked or go on elsewhere. */
bool dice_source_reveal(const DiceSource *dice, Record *record);

/* Takes every secret out of the record. */
bool dice_source_hide(Record *record);

/* Which dice a record that carries its own secret was played with. */
DiceKind dice_source_kind_in(const Record *record);

/* Makes such a record, new or begun, go on with `dice`. Its own secret replaces that of `dice`. */
bool dice_source_attach(DiceSource *dice, Record *record);
