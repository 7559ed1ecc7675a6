#include "core/rules/house.h"

#include <assert.h>

static const struct {
    const char *key;
    int count;
    const char *values[RULE_MAX_VALUES];
} RULES[RULE_COUNT] = {
    [RULE_TRIES] = {"tries", TRIES_VALUES, {"base", "opening", "stuck", "one"}},
    [RULE_ENTER] = {"enter", DUTY_VALUES, {"optional", "forced"}},
    [RULE_CLEAR] = {"clear", DUTY_VALUES, {"optional", "forced"}},
    [RULE_CAPTURE] = {"capture", DUTY_VALUES, {"optional", "forced"}},
    [RULE_HOME] = {"home", HOME_VALUES, {"wall", "jump"}},
    [RULE_START] = {"start", START_VALUES, {"open", "safe"}},
    [RULE_FINISH] = {"finish", FINISH_VALUES, {"winner", "places"}},
    [RULE_BOARD] = {"board", BOARD_COUNT, {"four", "six"}},
    [RULE_TEAMS] = {"teams", TEAMS_VALUES, {"none", "pairs"}},
};

const char *rule_key(Rule rule) {
    return RULES[rule].key;
}

const char *rule_value_word(Rule rule, int value) {
    assert(value >= 0 && value < RULES[rule].count);
    return RULES[rule].values[value];
}

int rule_value_count(Rule rule) {
    return RULES[rule].count;
}

bool rules_are_default(const Rules *rules) {
    return rules_are_supported(rules, &(RuleSupport){0});
}

bool rules_are_supported(const Rules *rules, const RuleSupport *support) {
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rules->value[rule];
        if (value != 0 && (support->values[rule] & RULE_VALUE(value)) == 0) {
            return false;
        }
    }
    return true;
}
