#include "core/rules/arrangement.h"
#include "core/rules/notation.h"
#include "core/rules/scanner.h"

#include <string.h>

/* The keys of a position: the colours, then these. */
enum {
    KEY_TURN = COLOUR_COUNT,
    KEY_MISSED,
    KEY_RETURNED,
    KEY_DONE,
    KEY_UNKNOWN
};

static int find_key(const Word *word) {
    static const char *const WORDS[] = {"turn", "missed", "returned", "done"};
    for (int key = KEY_TURN; key < KEY_UNKNOWN; key++) {
        if (strcmp(word->text, WORDS[key - KEY_TURN]) == 0) {
            return key;
        }
    }
    Colour colour = word_to_colour(word);
    return colour == COLOUR_NONE ? KEY_UNKNOWN : colour;
}

static bool scan_steps(Scanner *scanner, Colour colour, Position *position, Problem *problem) {
    Step *steps = position->steps[colour];
    uint8_t count = 0;
    do {
        Step step = 0;
        if (count == MAX_PIECES || !scanner_number(scanner, &step)) {
            return problem_found(problem, N_("{found}= needs 1 to 4 steps, like 0,0,5,41"),
                                 colour_word(colour));
        }
        int slot = count++;
        for (; slot > 0 && steps[slot - 1] > step; slot--) {
            steps[slot] = steps[slot - 1];
        }
        steps[slot] = step;
    } while (scanner_take(scanner, ','));

    if (position->seats != 0 && count != position->pieces) {
        return problem_set(problem, N_("all seats must have the same number of pieces"));
    }
    position->pieces = count;
    position->seats |= colour_bit(colour);
    return true;
}

static bool scan_colour_list(Scanner *scanner, int key, Position *position, Problem *problem) {
    ColourSet listed = 0;
    do {
        Colour colour = COLOUR_NONE;
        if (!scanner_colour(scanner, &colour, problem)) {
            return false;
        }
        if (colour_in(listed, colour)) {
            return problem_found(problem, N_("{found} is listed twice"), colour_word(colour));
        }
        listed |= colour_bit(colour);
        if (key == KEY_DONE) {
            position->done[position->done_count++] = colour;
        } else {
            position->returned = listed;
        }
    } while (scanner_take(scanner, ','));
    return true;
}

static bool scan_value(Scanner *scanner, int key, Position *position, Problem *problem) {
    switch (key) {
    case KEY_TURN:
        return scanner_colour(scanner, &position->turn, problem);
    case KEY_MISSED:
        return scanner_number(scanner, &position->missed) ||
               problem_set(problem, N_("missed= can be 1 or 2, and only with three tries"));
    case KEY_RETURNED:
    case KEY_DONE:
        return scan_colour_list(scanner, key, position, problem);
    default:
        return scan_steps(scanner, (Colour)key, position, problem);
    }
}

bool arrangement_read(const char *text, const Rules *rules, Position *position, Problem *problem) {
    Scanner scanner = {text};
    Position read = {
        .turn = COLOUR_NONE, .board = rules_board(rules), .teams = rules_have_teams(rules)};
    bool given[KEY_UNKNOWN] = {false};
    while (!scanner_at_end(&scanner)) {
        Word word;
        if (!scanner_key(&scanner, &word, problem)) {
            return false;
        }
        int key = find_key(&word);
        if (key == KEY_UNKNOWN) {
            return problem_found(problem,
                                 N_("'{found}' is not a colour, turn, missed, returned or done"),
                                 word.text);
        }
        if (given[key]) {
            return problem_found(problem, N_("{found}= is given twice"), word.text);
        }
        given[key] = true;
        if (!scan_value(&scanner, key, &read, problem)) {
            return false;
        }
    }
    *position = read;
    return true;
}

bool notation_read_position(const char *text, const Rules *rules, Position *position,
                            Problem *problem) {
    Position read;
    if (!arrangement_read(text, rules, &read, problem) || !position_check(rules, &read, problem)) {
        return false;
    }
    *position = read;
    return true;
}
