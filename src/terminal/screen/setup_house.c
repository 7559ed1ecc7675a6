#include "present/text/rulebook.h"
#include "terminal/common/setup_edit.h"
#include "terminal/screen/list.h"
#include "terminal/screen/setup.h"

enum {
    ROW_TRADITIONAL = HOUSE_RULE_COUNT,
    ROW_DONE,
};

static void fill(Language language, const Rules *rules, List *list) {
    list->count = 0;
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        int value = rules->value[rule];
        Row *row = list_add_value(list, (int)rule, rulebook_rule_name(language, rule),
                                  rulebook_value_name(language, rule, value));
        row->help = text_of(rulebook_value_meaning(language, rule, value));
        if (value == 0) {
            text_append(&row->help, "\n", tr(language, "This is the traditional way."));
        }
    }
    list_add(list, ROW_TRADITIONAL, tr(language, "Back to the traditional rules"))->apart = true;
    list_add(list, ROW_DONE, tr(language, "Done"));
}

void setup_house_rules(Screen *screen, Rules *rules) {
    List list = {0};
    for (;;) {
        fill(screen_language(screen), rules, &list);
        Pick pick = list_page(screen, &list, screen_tr(screen, N_("House rules")));
        if (pick.kind == PICK_NOTHING) {
            continue;
        }
        if (pick.kind == PICK_BACK || pick.id == ROW_DONE) {
            return;
        }
        if (pick.id == ROW_TRADITIONAL) {
            *rules = setup_traditional(rules);
        } else {
            rules->value[pick.id] = (uint8_t)list_cycle(rules->value[pick.id], pick.change,
                                                        rule_value_count((Rule)pick.id));
        }
    }
}
