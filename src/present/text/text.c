#include "present/text/text.h"

#include "base/utf8.h"
#include "present/text/catalogue.h"

#include <stdarg.h>
#include <stdio.h>

const char *tr_form(Language language, const char *one, int form) {
    const char *name = language_row(language)->catalogue;
    return name != NULL ? catalogue_find(name, one, form) : NULL;
}

const char *tr(Language language, const char *english) {
    const char *translation = tr_form(language, english, 0);
    return translation ? translation : english;
}

Text tr_count(Language language, const char *one, const char *many, size_t count) {
    const char *pattern = tr_form(language, one, language_plural_form(language, count));
    if (pattern == NULL) {
        pattern = count == 1 ? one : many;
    }
    return TEXT_FILL(pattern, "count", text_number(count).text);
}

Text text_fill(const char *pattern, const char *const *pairs) {
    Text filled;
    utf8_fill(filled.text, sizeof filled.text, pattern, pairs);
    return filled;
}

Text text_of(const char *text) {
    return text_fill(text, (const char *const[]){NULL});
}

Text text_number(size_t number) {
    return text_format("%zu", number);
}

Text text_format(const char *format, ...) {
    /* A little longer than a Text, so that text_of makes any cut between characters. */
    char whole[TEXT_SIZE + UTF8_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    return text_of(whole);
}

void text_append(Text *text, const char *separator, const char *more) {
    *text = text_format("%s%s%s", text->text, text->text[0] == '\0' ? "" : separator, more);
}

Text text_problem(Language language, const char *file, const Problem *problem) {
    Text reason;
    problem_write(problem, tr(language, problem->reason), reason.text, sizeof reason.text);
    if (file == NULL) {
        return reason;
    }
    char name[TEXT_SIZE / 2];
    utf8_copy_printable(name, sizeof name, file);
    if (problem->line == 0) {
        return text_format("%s: %s", name, reason.text);
    }
    return text_format("%s:%zu: %s", name, problem->line, reason.text);
}

Text text_problem_on_line(Language language, const Problem *problem) {
    Text reason = text_problem(language, NULL, problem);
    if (problem->line == 0) {
        return reason;
    }
    return SAY(language, "Line {line}: {reason}", "line", text_number(problem->line).text, "reason",
               reason.text);
}
