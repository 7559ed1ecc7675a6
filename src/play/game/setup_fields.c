#include "play/game/setup_fields.h"

#include "core/rules/notation.h"
#include "play/game/dice_source.h"

#include <string.h>

bool field_refuse(const char *key, const char *expected, Problem *problem) {
    return problem_expected(problem, "\"{found}\" must be {expected}", key, expected);
}

static bool read_rules(const char *text, Setup *setup, Problem *problem) {
    if (text != NULL && !notation_read_rules(text, &setup->rules, problem)) {
        return false;
    }
    if (!notation_names_board(text)) {
        rules_fit_board(&setup->rules, setup_seats(setup));
    }
    return true;
}

static bool read_pieces(const char *text, Setup *setup, Problem *problem) {
    if (text == NULL) {
        return true;
    }
    setup->pieces = strlen(text) == 1 ? text[0] - '0' : 0;
    return (setup->pieces >= 1 && setup->pieces <= MAX_PIECES) ||
           field_refuse("pieces", "a whole number from 1 to 4", problem);
}

static bool flag_or(const char *text, bool before) {
    return text != NULL ? strcmp(text, "true") == 0 : before;
}

static bool read_head_start(const char *text, Setup *setup, Problem *problem) {
    (void)problem;
    setup->head_start = flag_or(text, setup->head_start);
    return true;
}

/* Here and for the position, a null takes back what was set before. */
static bool read_first(const char *text, Setup *setup, Problem *problem) {
    setup->first = COLOUR_NONE;
    return text == NULL || notation_read_colour(text, &setup->first, problem);
}

static bool read_position(const char *text, Setup *setup, Problem *problem) {
    setup->has_position = text != NULL;
    if (text == NULL) {
        return true;
    }
    return notation_read_position(text, &setup->rules, &setup->position, problem) &&
           (!position_is_over(&setup->position) ||
            field_refuse("position", "that of a game that is not over", problem));
}

static bool read_handicap(const char *text, Setup *setup, Problem *problem) {
    return notation_read_handicaps(text != NULL ? text : "", &setup->handicaps, problem);
}

static bool read_dice(const char *text, Setup *setup, Problem *problem) {
    if (text == NULL) {
        return true;
    }
    setup->real_die = strcmp(text, dice_source_word(true)) == 0;
    return strcmp(text, dice_source_word(setup->real_die)) == 0 ||
           field_refuse("dice", "\"hmac1\" or \"manual\"", problem);
}

static bool read_hints(const char *text, Setup *setup, Problem *problem) {
    (void)problem;
    setup->hints = flag_or(text, setup->hints);
    return true;
}

const SetupField SETUP_FIELDS[SETUP_FIELD_COUNT] = {
    {"rules", FIELD_TEXT, read_rules},           {"pieces", FIELD_NUMBER, read_pieces},
    {"head_start", FIELD_FLAG, read_head_start}, {"first", FIELD_TEXT, read_first},
    {"position", FIELD_TEXT, read_position},     {"dice", FIELD_TEXT, read_dice},
    {"hints", FIELD_FLAG, read_hints},           {"handicap", FIELD_TEXT, read_handicap},
};
