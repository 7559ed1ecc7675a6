/* A bot for `simulate --red exec:bench_instant_bot` that plays the first legal move, and in the end
 * tells how many choices a second it was asked for. Run it from a Release build. */
#include "base/clock.h"
#include "core/rules/notation.h"

#include <stdio.h>
#include <string.h>

/* What follows `verb`, or NULL if the line has another. */
static const char *after(const char *line, const char *verb) {
    return strncmp(line, verb, strlen(verb)) == 0 ? line + strlen(verb) : NULL;
}

int main(void) {
    Rules rules = {0};
    Position position = {0};
    Problem problem;
    long choices = 0;
    Millis began = clock_now();
    char line[2 * NOTATION_SIZE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        int die = 0;
        if (after(line, "rules") != NULL) {
            puts(notation_read_rules(after(line, "rules"), &rules, &problem) ? "ok" : "error");
        } else if (after(line, "position") != NULL) {
            bool read =
                notation_read_position(after(line, "position"), &rules, &position, &problem);
            puts(read ? "ok" : "error");
        } else if (after(line, "best") != NULL &&
                   notation_read_die(after(line, "best"), &die, &problem)) {
            puts(notation_move(moves_legal(&rules, &position, die).moves[0]).text);
            choices++;
        }
        fflush(stdout);
    }
    double seconds = (double)(clock_now() - began) / SECOND;
    fprintf(stderr, "%ld choices, %.0f a second\n", choices, (double)choices / seconds);
    return 0;
}
