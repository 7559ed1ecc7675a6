#include "core/record/version.h"

#include "core/record/typed.h"
#include "core/rules/notation.h"

#include <string.h>

#define PROGRAM_WORD "covece "

/* What follows `covece` if that is one word with a digit first, or else nothing. */
static Plain version_of(const char *line) {
    Plain plain = typed_plain(line, FIELD_SEPARATORS);
    Plain version = {0};
    const char *rest = plain.text + strlen(PROGRAM_WORD);
    if (strncmp(plain.text, PROGRAM_WORD, strlen(PROGRAM_WORD)) == 0 && rest[0] >= '0' &&
        rest[0] <= '9' && strchr(rest, ' ') == NULL) {
        memcpy(version.text, rest, strlen(rest));
    }
    return version;
}

bool version_is_current(const char *line) {
    return strcmp(version_of(line).text, "1") == 0;
}

/* A title may say anything, but to pass over the rules or a position would change the game. */
static bool belongs_to_a_game(const char *line) {
    Plain plain = typed_plain(line, ":");
    const char *text = plain.text;
    bool keyed = strncmp(text, "rules ", strlen("rules ")) == 0 ||
                 strncmp(text, "position ", strlen("position ")) == 0;
    return keyed && strchr(text, '=') != NULL;
}

static bool is_seat_line(const char *line) {
    Plain plain = typed_plain(line, "");
    char *colon = strchr(plain.text, ':');
    if (colon == NULL) {
        return false;
    }
    *colon = '\0';
    Colour colour = COLOUR_NONE;
    Problem unused;
    return notation_read_colour(plain.text, &colour, &unused);
}

static void refuse_version(const char *version, size_t line, Problem *problem) {
    if (version[0] == '0' || !typed_is_number(version)) {
        problem_found(problem, N_("there is no record version '{found}'; this is version 1"),
                      version);
    } else {
        problem_found(problem,
                      N_("this record is version {found}, which needs a newer covece; this one "
                         "reads version 1"),
                      version);
    }
    problem->line = line;
}

bool version_read(Lines *lines, bool *had_remarks, Problem *problem) {
    Problem unless_found;
    problem_set(&unless_found, N_("the file is empty"));
    unless_found.line = 1;
    bool seen_text = false;
    bool seen_version = false;
    for (char *line = lines_next(lines); line != NULL; line = lines_next(lines)) {
        *had_remarks |= strchr(line, '#') != NULL;
        if (line[0] != '\0' && !seen_text) {
            problem_set(&unless_found,
                        N_("this is not a game record, which begins with 'covece 1'"));
            unless_found.line = lines->number;
            seen_text = true;
        }
        line[strcspn(line, "#")] = '\0';
        if (version_is_current(line)) {
            return true;
        }
        if (belongs_to_a_game(line) || (seen_version && is_seat_line(line))) {
            break;
        }
        /* "Covece 2026" may yet turn out to be a title, so the search goes on. */
        Plain version = version_of(line);
        if (version.text[0] != '\0') {
            refuse_version(version.text, lines->number, &unless_found);
            seen_version = true;
        }
        *had_remarks |= line[0] != '\0';
    }
    *problem = unless_found;
    return false;
}
