/* Typing a person's name. */
#pragma once

#include "core/record/seat.h"
#include "present/text/text.h"
#include "terminal/screen/input.h"

typedef struct {
    bool open;
    Text typed;
    bool suggested; /* `typed` is only an offer, which the first character replaces. */
    Text complaint; /* Why the last key or the name was refused. */
} NameField;

/* Whether `input` types a character. */
bool name_field_types(Input input);

/* Takes a key. Enter or a move to another row puts a good name into `seat` and closes the field;
 * Escape, or an empty name, only closes it. */
void name_field_take(NameField *field, Language language, Input input, Seat *seat);
