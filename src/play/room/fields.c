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
