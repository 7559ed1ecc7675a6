/* Why input was refused, as a value that any front end can show in any language. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Marks English text for the catalogues where it is written, for translating later. */
#define N_(text) text

enum {
    PROBLEM_DETAIL_SIZE = 512,
    PROBLEM_TEXT_SIZE = 2048,
};

typedef struct {
    const char *reason; /* Static English, with the placeholders {found} and {expected}. */
    char found[PROBLEM_DETAIL_SIZE];
    char expected[PROBLEM_DETAIL_SIZE];
    size_t line; /* From 1; 0 when the problem is not on one line. */
} Problem;

/* These fill `problem` and return false, so a refusal is one `return`. The details are copied,
 * cut to fit and made safe to print; NULL is empty. */
bool problem_set(Problem *problem, const char *reason);
bool problem_found(Problem *problem, const char *reason, const char *found);
bool problem_expected(Problem *problem, const char *reason, const char *found,
                      const char *expected);

/* Writes `pattern`, which is the reason or a translation of it, with the details filled in. */
void problem_write(const Problem *problem, const char *pattern, char *out, size_t size);
