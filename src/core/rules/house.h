/* The house rules. All zeros is the traditional game. */
#pragma once

#include "core/rules/board.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    RULE_TRIES,
    RULE_ENTER,
    RULE_CLEAR,
    RULE_CAPTURE,
    RULE_HOME,
    RULE_START,
    RULE_FINISH,
    RULE_BOARD, /* Its values are the Boards. */
    RULE_TEAMS,
    RULE_COUNT,
    /* The last two follow from who plays, so a set-up does not list them among the house rules. */
    HOUSE_RULE_COUNT = RULE_BOARD,
} Rule;

enum {
    TRIES_BASE,
    TRIES_OPENING,
    TRIES_STUCK,
    TRIES_ONE,
    TRIES_VALUES
};
enum {
    DUTY_OPTIONAL,
    DUTY_FORCED,
    DUTY_VALUES
}; /* For enter, clear and capture. */
enum {
    HOME_WALL,
    HOME_JUMP,
    HOME_VALUES
};
enum {
    START_OPEN,
    START_SAFE,
    START_VALUES
};
enum {
    FINISH_WINNER,
    FINISH_PLACES,
    FINISH_VALUES
};

enum {
    TEAMS_NONE,
    TEAMS_PAIRS,
    TEAMS_VALUES
};

enum {
    RULE_MAX_VALUES = 4
};

typedef struct {
    uint8_t value[RULE_COUNT];
} Rules;

/* The words of the notation. */
const char *rule_key(Rule rule);
const char *rule_value_word(Rule rule, int value);
int rule_value_count(Rule rule);

bool rules_are_default(const Rules *rules);

static inline Board rules_board(const Rules *rules) {
    return rules->value[RULE_BOARD];
}

static inline bool rules_have_teams(const Rules *rules) {
    return rules->value[RULE_TEAMS] == TEAMS_PAIRS;
}

/* Turns to the larger board if one of `seats` is only there. */
static inline void rules_fit_board(Rules *rules, ColourSet seats) {
    if (board_for(seats) != BOARD_FOUR) {
        rules->value[RULE_BOARD] = board_for(seats);
    }
}

/* The usual board without teams, whatever the house rules. */
static inline bool rules_are_usual_game(const Rules *rules) {
    return rules_board(rules) == BOARD_FOUR && !rules_have_teams(rules);
}

/* What code with its own copy of the rules supports: for each rule, a RULE_VALUE of each house
 * value. The traditional value needs no listing, so a new rule is supported only while it is off.
 */
typedef struct {
    uint8_t values[RULE_COUNT];
} RuleSupport;

#define RULE_VALUE(value) (1 << (value))

bool rules_are_supported(const Rules *rules, const RuleSupport *support);
