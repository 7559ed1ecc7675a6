#include "core/rules/scanner.h"

#include "core/rules/notation.h"

#include <string.h>

#define WHITE_SPACE " \t\r\n"

static void skip_space(Scanner *scanner) {
    scanner->next += strspn(scanner->next, WHITE_SPACE);
}

bool scanner_at_end(Scanner *scanner) {
    skip_space(scanner);
    return *scanner->next == '\0';
}

bool scanner_take(Scanner *scanner, char mark) {
    skip_space(scanner);
    if (*scanner->next != mark) {
        return false;
    }
    scanner->next++;
    return true;
}

Word scanner_word(Scanner *scanner) {
    skip_space(scanner);
    Word word = {""};
    size_t length = strcspn(scanner->next, WHITE_SPACE "=,");
    for (size_t i = 0; i < length && i + 1 < sizeof word.text; i++) {
        char letter = scanner->next[i];
        /* Not tolower(), which depends on the locale. */
        if (letter >= 'A' && letter <= 'Z') {
            letter = (char)(letter - 'A' + 'a');
        }
        word.text[i] = letter;
    }
    scanner->next += length;
    return word;
}

bool scanner_number(Scanner *scanner, uint8_t *number) {
    skip_space(scanner);
    size_t digits = strspn(scanner->next, "0123456789");
    int value = 0;
    for (size_t i = 0; i < digits && value <= UINT8_MAX; i++) {
        value = 10 * value + (scanner->next[i] - '0');
    }
    if (digits == 0 || value > UINT8_MAX) {
        return false;
    }
    scanner->next += digits;
    *number = (uint8_t)value;
    return true;
}

Colour word_to_colour(const Word *word) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (strcmp(word->text, colour_word(colour)) == 0) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

bool scanner_colour(Scanner *scanner, Colour *colour, Problem *problem) {
    Word word = scanner_word(scanner);
    *colour = word_to_colour(&word);
    return *colour != COLOUR_NONE ||
           problem_found(problem,
                         N_("'{found}' is not a colour: red, blue, green, yellow, purple or black"),
                         word.text);
}

bool scanner_key(Scanner *scanner, Word *key, Problem *problem) {
    skip_space(scanner);
    const char *rest = scanner->next;
    *key = scanner_word(scanner);
    return scanner_take(scanner, '=') ||
           problem_found(problem, N_("expected key=value at '{found}'"),
                         key->text[0] != '\0' ? key->text : rest);
}
