/* Text in the player's language. English is written in the source; the others come from the
 * catalogues in po/, which are compiled into the program. */
#pragma once

#include "base/problem.h"
#include "present/text/language.h"

enum {
    TEXT_SIZE = PROBLEM_TEXT_SIZE
};

/* A sentence or a short paragraph, by value. Longer text is cut between characters. */
typedef struct {
    char text[TEXT_SIZE];
} Text;

/* The translation of `english`, or `english` itself. */
const char *tr(Language language, const char *english);

/* One form of a plural's translation, from 0. NULL if it has no such form. */
const char *tr_form(Language language, const char *one, int form);

/* `count` fills {count}, and chooses the form. */
Text tr_count(Language language, const char *one, const char *many, size_t count);

/* `pattern` with its {placeholders} filled from key, value, … */
#define TEXT_FILL(pattern, ...) text_fill(pattern, (const char *const[]){__VA_ARGS__, NULL})
Text text_fill(const char *pattern, const char *const *pairs);

/* Translates and fills: SAY(language, "{name} wins!", "name", name). */
#define SAY(language, english, ...) TEXT_FILL(tr(language, english), __VA_ARGS__)

Text text_of(const char *text);
Text text_number(size_t number);
__attribute__((format(printf, 1, 2))) Text text_format(const char *format, ...);

/* Adds `more`, after `separator` unless `text` is empty. */
void text_append(Text *text, const char *separator, const char *more);

/* The reason, translated. With a `file` it is "FILE:LINE: reason", or "FILE: reason". */
Text text_problem(Language language, const char *file, const Problem *problem);

/* For a record that has no name: "Line 7: reason", or just the reason. */
Text text_problem_on_line(Language language, const Problem *problem);
