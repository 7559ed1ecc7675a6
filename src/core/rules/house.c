#include "core/rules/house.h"

#include <assert.h>

static const struct {
    const char *key;
    int count;
    const char *values[RULE_MAX_VALUES];
} RULES[RULE_COUNT] = {
    [RULE_TRIES] = {"tries", 4, {"base", "opening", "stuck", "one"}},
    [RULE_ENTER] = {"enter", 2, {"optional", "forced"}},
    [RULE_CLEAR] = {"clear", 2, {"optional", "forced"}},
    [RULE_CAPTURE] = {"capture", 2, {"optional", "forced"}},
    [RULE_HOME] = {"home", 2, {"wall", "jump"}},
    [RULE_START] = {"start", 2, {"open", "safe"}},
    [RULE_FINISH] = {"finish", 2, {"winner", "places"}},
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
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            return false;
        }
    }
    return true;
}
