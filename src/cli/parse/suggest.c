#include "cli/parse/suggest.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define SEPARATOR ", "

enum {
    LONGEST_WORD = 32,
    SHORTEST_BEGINNING = 2,
    TELLING_BEGINNING = 5, /* Words that share this much are alike, however they end. */
    LETTERS_PER_SLIP = 3,
    TOO_FAR = LONGEST_WORD + 1,
};

void words_add(Text *list, const char *word) {
    text_append(list, SEPARATOR, word);
}

bool words_next(const char **list, Text *word) {
    size_t length = strcspn(*list, SEPARATOR);
    *word = text_format("%.*s", (int)length, *list);
    *list += length;
    *list += strspn(*list, SEPARATOR);
    return length > 0;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t count_slips(const char *a, size_t a_length, const char *b, size_t b_length) {
    /* slips[i][j] is between the first i letters of `a` and the first j of `b`. */
    size_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            size_t best = slips[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            best = smaller(best, smaller(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = smaller(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[a_length][b_length];
}

static size_t distance(const char *typed, const char *known) {
    typed += strspn(typed, "-");
    known += strspn(known, "-");
    size_t typed_length = strlen(typed);
    size_t known_length = strlen(known);
    if (typed_length > LONGEST_WORD || known_length > LONGEST_WORD) {
        return TOO_FAR;
    }
    size_t slips = count_slips(typed, typed_length, known, known_length);
    size_t shared = smaller(smaller(typed_length, known_length), TELLING_BEGINNING);
    bool begins_alike = shared >= SHORTEST_BEGINNING && strncasecmp(typed, known, shared) == 0;
    return begins_alike || slips <= known_length / LETTERS_PER_SLIP ? slips : TOO_FAR;
}

Text suggest(const char *typed, const char *list) {
    Text nearest = {""};
    size_t least = TOO_FAR;
    Text word;
    while (words_next(&list, &word)) {
        size_t slips = distance(typed, word.text);
        if (slips < least) {
            least = slips;
            nearest = word;
        }
    }
    return nearest;
}
