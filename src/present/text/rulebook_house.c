/* The house rules in words. */
#include "present/text/rulebook.h"

#include <assert.h>

typedef struct {
    const char *name;
    const char *meaning;
} ValueWords;

static const struct {
    const char *name;
    ValueWords values[RULE_MAX_VALUES];
} WORDS[RULE_COUNT] = {
    [RULE_TRIES] =
        {N_("Three tries"),
         {
             {N_("when all are in base"),
              N_("You get three tries for a six whenever all your pieces are in your base.")},
             {N_("only at the start"), N_("You get three tries only until your first piece comes "
                                          "out. After that it is always one.")},
             {N_("whenever stuck"), N_("You get three tries whenever you have no piece on the "
                                       "track and those in your home can go no deeper.")},
             {N_("never, just one"),
              N_("You always get just one try, even with all your pieces in your base.")},
         }},
    [RULE_ENTER] = {N_("Coming out on a six"),
                    {
                        {N_("your choice"),
                         N_("With a six you may bring a piece out, or move another by six.")},
                        {N_("a must"),
                         N_("A six has to bring a piece out of your base whenever it can.")},
                    }},
    [RULE_CLEAR] =
        {N_("Clearing START"),
         {
             {N_("your choice"),
              N_("Your piece may stay on your START for as long as you have other moves.")},
             {N_("a must"), N_("While a piece waits in your base, the one on your START has to "
                               "move on if it can.")},
         }},
    [RULE_CAPTURE] = {N_("Capturing"),
                      {
                          {N_("your choice"),
                           N_("You may spare a piece and make another move instead.")},
                          {N_("a must"), N_("If you can capture a piece, you have to.")},
                      }},
    [RULE_HOME] =
        {N_("Inside home"),
         {
             {N_("wall, no jumping"), N_("Your pieces cannot jump over each other in your home.")},
             {N_("jumping allowed"), N_("Your pieces may jump over each other in your home, but "
                                        "each still needs a square of its own.")},
         }},
    [RULE_START] =
        {N_("Your own START"),
         {
             {N_("not safe"), N_("A piece on its own START can be captured like any other.")},
             {N_("safe"), N_("A piece on its own START is safe: no one can land there.")},
         }},
    [RULE_FINISH] = {N_("The game ends"),
                     {
                         {N_("with the winner"), N_("The game is over as soon as someone wins.")},
                         {N_("when places are settled"),
                          N_("After the win, the others keep playing for second and third place, "
                             "until only one is left.")},
                     }},
    [RULE_BOARD] = {N_("The board"),
                    {
                        {N_("for four"), N_("Two to four play, on the cross.")},
                        {N_("for six"),
                         N_("Purple and black can play too. The track has 48 squares, the START "
                            "squares are eight apart, and home is steps 49 to 52.")},
                    }},
    [RULE_TEAMS] = {N_("Teams"),
                    {
                        {N_("everyone alone"), N_("Everyone plays to win alone.")},
                        {N_("in pairs"),
                         N_("Partners sit opposite, and never land on each other. Once your pieces "
                            "are all home, you play your partner's with your own rolls. You win "
                            "together, when both colours are home.")},
                    }},
};

const char *rulebook_rule_name(Language language, Rule rule) {
    return tr(language, WORDS[rule].name);
}

static const ValueWords *value_words(Rule rule, int value) {
    assert(value >= 0 && value < rule_value_count(rule));
    return &WORDS[rule].values[value];
}

const char *rulebook_value_name(Language language, Rule rule, int value) {
    return tr(language, value_words(rule, value)->name);
}

const char *rulebook_value_meaning(Language language, Rule rule, int value) {
    return tr(language, value_words(rule, value)->meaning);
}

Text rulebook_choice(Language language, Rule rule, int value) {
    return text_format("%s: %s", rulebook_rule_name(language, rule),
                       rulebook_value_name(language, rule, value));
}

Text rulebook_summary(Language language, const Rules *rules) {
    if (rules_are_default(rules)) {
        return text_of(tr(language, "traditional rules"));
    }
    Text summary = {0};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            text_append(&summary, "; ", rulebook_choice(language, rule, rules->value[rule]).text);
        }
    }
    return summary;
}
