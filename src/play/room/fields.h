/* The optional fields of a JSON object. Each function leaves its output alone if the field is
 * absent or null, and is false if it is of the wrong kind. */
#pragma once

#include "core/table/undo.h"
#include "play/game/setup_fields.h"

#include <jansson.h>

bool field_text(const json_t *object, const char *key, const char **text, Problem *problem);
bool field_flag(const json_t *object, const char *key, bool *flag, Problem *problem);
bool field_colour(const json_t *object, const char *key, Colour *colour, Problem *problem);
bool field_number(const json_t *object, const char *key, int64_t least, int64_t most,
                  int64_t *number, Problem *problem);

/* From the flags "choice" and "wrong_number". */
bool field_undo_kind(const json_t *object, UndoKind *kind, Problem *problem);

/* The field "name", which must do for a person. */
bool field_name(const json_t *object, Seat *named, Problem *problem);
