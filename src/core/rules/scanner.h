/* A cursor over one line of notation, private to the readers in this folder. */
#pragma once

#include "base/problem.h"
#include "core/rules/board.h"

enum {
    WORD_SIZE = 40
};

typedef struct {
    char text[WORD_SIZE];
} Word;

typedef struct {
    const char *next;
} Scanner;

/* Each of these first skips white space. */

bool scanner_at_end(Scanner *scanner);

/* Takes `mark` if it comes next. */
bool scanner_take(Scanner *scanner, char mark);

/* Takes the text up to white space, '=' or ',', in lower case and cut to fit. */
Word scanner_word(Scanner *scanner);

/* Takes a whole number of 0..255, if one comes next. */
bool scanner_number(Scanner *scanner, uint8_t *number);

bool scanner_colour(Scanner *scanner, Colour *colour, Problem *problem);

/* Takes `key=`. */
bool scanner_key(Scanner *scanner, Word *key, Problem *problem);

/* The colour that `word` names, or COLOUR_NONE. */
Colour word_to_colour(const Word *word);
