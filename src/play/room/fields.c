#include "play/room/fields.h"

#include "core/rules/notation.h"

#include <inttypes.h>
#include <stdio.h>

static const json_t *given(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool field_text(const json_t *object, const char *key, const char **text, Problem *problem) {
    const json_t *value = given(object, key);
    if (json_is_string(value)) {
        *text = json_string_value(value);
        return true;
    }
    return value == NULL || field_refuse(key, "text", problem);
}

bool field_flag(const json_t *object, const char *key, bool *flag, Problem *problem) {
    const json_t *value = given(object, key);
    if (json_is_boolean(value)) {
        *flag = json_is_true(value);
        return true;
    }
    return value == NULL || field_refuse(key, "true or false", problem);
}

bool field_colour(const json_t *object, const char *key, Colour *colour, Problem *problem) {
    const char *word = NULL;
    return field_text(object, key, &word, problem) &&
           (word == NULL || notation_read_colour(word, colour, problem));
}

bool field_number(const json_t *object, const char *key, int64_t least, int64_t most,
                  int64_t *number, Problem *problem) {
    const json_t *value = given(object, key);
    if (value == NULL) {
        return true;
    }
    int64_t found = json_integer_value(value);
    if (json_is_integer(value) && found >= least && found <= most) {
        *number = found;
        return true;
    }
    char expected[PROBLEM_DETAIL_SIZE];
    snprintf(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64, least, most);
    return field_refuse(key, expected, problem);
}

bool field_undo_kind(const json_t *object, UndoKind *kind, Problem *problem) {
    bool choice = false;
    bool wrong_number = false;
    if (!field_flag(object, "choice", &choice, problem) ||
        !field_flag(object, "wrong_number", &wrong_number, problem)) {
        return false;
    }
    *kind = choice ? UNDO_CHOICE : UNDO_MOVE;
    if (wrong_number) {
        *kind = UNDO_NUMBER;
    }
    return true;
}

bool field_name(const json_t *object, Seat *named, Problem *problem) {
    const char *name = NULL;
    if (!field_text(object, "name", &name, problem)) {
        return false;
    }
    if (name == NULL) {
        return true;
    }
    return seat_read(name, named, problem) &&
           (named->kind == SEAT_PERSON || problem_set(problem, "a name cannot begin with bot:"));
}
