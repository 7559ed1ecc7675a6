#include "core/rules/notation.h"
#include "core/rules/scanner.h"

#include <stdio.h>
#include <string.h>

bool notation_read_colour(const char *text, Colour *colour, Problem *problem) {
    Scanner scanner = {text};
    Colour read = COLOUR_NONE;
    if (!scanner_colour(&scanner, &read, problem) || !scanner_at_end(&scanner)) {
        return problem_found(
            problem, N_("'{found}' is not a colour: red, blue, green, yellow, purple or black"),
            text);
    }
    *colour = read;
    return true;
}

bool notation_read_die(const char *text, int *die, Problem *problem) {
    Scanner scanner = {text};
    uint8_t number = 0;
    if (!scanner_number(&scanner, &number) || !scanner_at_end(&scanner) || !die_is_valid(number)) {
        return problem_found(problem, N_("a die shows 1 to 6, not '{found}'"), text);
    }
    *die = number;
    return true;
}

static bool scan_move(Scanner *scanner, Move *move) {
    if (scanner_take(scanner, '-')) {
        return true;
    }
    if (!scanner_number(scanner, &move->from)) {
        return false;
    }
    move->captures = scanner_take(scanner, 'x') || scanner_take(scanner, 'X');
    if (!move->captures && !scanner_take(scanner, '-')) {
        return false;
    }
    return scanner_number(scanner, &move->to) && !move_is_pass(*move);
}

bool notation_read_move(const char *text, Move *move, Problem *problem) {
    Scanner scanner = {text};
    Move read = {0};
    if (!scan_move(&scanner, &read) || !scanner_at_end(&scanner)) {
        return problem_found(problem, N_("'{found}' is not a move like 12-17, 12x17 or -"), text);
    }
    *move = read;
    return true;
}

static void list_word(Notation *list, const char *word) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? ", " : "", word);
}

static bool find_rule(const Word *key, Rule *found, Problem *problem) {
    Notation known = {""};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (strcmp(key->text, rule_key(rule)) == 0) {
            *found = rule;
            return true;
        }
        list_word(&known, rule_key(rule));
    }
    return problem_expected(problem, N_("there is no rule '{found}'; the rules are {expected}"),
                            key->text, known.text);
}

static bool scan_rule_value(Scanner *scanner, Rule rule, Rules *rules, Problem *problem) {
    Word word = scanner_word(scanner);
    Notation known = {""};
    for (int value = 0; value < rule_value_count(rule); value++) {
        if (strcmp(word.text, rule_value_word(rule, value)) == 0) {
            rules->value[rule] = (uint8_t)value;
            return true;
        }
        list_word(&known, rule_value_word(rule, value));
    }
    Notation found;
    snprintf(found.text, sizeof found.text, "%s=%s", rule_key(rule), word.text);
    return problem_expected(problem, N_("'{found}' is not known; the values are {expected}"),
                            found.text, known.text);
}

bool notation_change_rules(const char *text, Rules *rules, Problem *problem) {
    Scanner scanner = {text};
    Rules read = *rules;
    bool given[RULE_COUNT] = {false};
    while (!scanner_at_end(&scanner)) {
        if (scanner_take(&scanner, ',')) {
            continue;
        }
        Word key;
        Rule rule = RULE_TRIES;
        Rules before = read;
        if (!scanner_key(&scanner, &key, problem) || !find_rule(&key, &rule, problem) ||
            !scan_rule_value(&scanner, rule, &read, problem)) {
            return false;
        }
        if (given[rule] && before.value[rule] != read.value[rule]) {
            return problem_found(problem, N_("{found}= is given twice"), key.text);
        }
        given[rule] = true;
    }
    *rules = read;
    return true;
}

bool notation_read_rules(const char *text, Rules *rules, Problem *problem) {
    Rules read = {0};
    if (!notation_change_rules(text, &read, problem)) {
        return false;
    }
    *rules = read;
    return true;
}

static bool scan_handicap(Scanner *scanner, uint8_t *found, Problem *problem) {
    Word word = scanner_word(scanner);
    Notation known = {""};
    for (Handicap handicap = 0; handicap < HANDICAP_COUNT; handicap++) {
        if (strcmp(word.text, handicap_word(handicap)) == 0) {
            *found = (uint8_t)handicap;
            return true;
        }
        list_word(&known, handicap_word(handicap));
    }
    return problem_expected(problem, N_("there is no handicap '{found}'; they are {expected}"),
                            word.text, known.text);
}

bool notation_read_handicaps(const char *text, Handicaps *handicaps, Problem *problem) {
    Scanner scanner = {text};
    Handicaps read = {0};
    while (!scanner_at_end(&scanner)) {
        if (scanner_take(&scanner, ',')) {
            continue;
        }
        Word key;
        Colour colour = COLOUR_NONE;
        if (!scanner_key(&scanner, &key, problem) ||
            !notation_read_colour(key.text, &colour, problem)) {
            return false;
        }
        if (read.of[colour] != HANDICAP_NONE) {
            return problem_found(problem, N_("{found}= is given twice"), key.text);
        }
        if (!scan_handicap(&scanner, &read.of[colour], problem)) {
            return false;
        }
    }
    *handicaps = read;
    return true;
}

/* Skips to the next `key=`. False at the end. */
static bool next_key(Scanner *scanner, Word *key) {
    while (!scanner_at_end(scanner)) {
        *key = scanner_word(scanner);
        if (scanner_take(scanner, '=')) {
            return true;
        }
        scanner_take(scanner, ',');
    }
    return false;
}

bool notation_names_board(const char *rules) {
    Scanner scanner = {rules != NULL ? rules : ""};
    for (Word key; next_key(&scanner, &key);) {
        if (strcmp(key.text, rule_key(RULE_BOARD)) == 0) {
            return true;
        }
    }
    return false;
}

ColourSet notation_seats_in(const char *position) {
    Scanner scanner = {position != NULL ? position : ""};
    ColourSet seats = 0;
    for (Word key; next_key(&scanner, &key);) {
        Colour colour = word_to_colour(&key);
        seats |= colour != COLOUR_NONE ? colour_bit(colour) : 0;
    }
    return seats;
}
