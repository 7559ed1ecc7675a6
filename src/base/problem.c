#include "base/problem.h"

#include "base/utf8.h"

bool problem_set(Problem *problem, const char *reason) {
    return problem_expected(problem, reason, NULL, NULL);
}

bool problem_found(Problem *problem, const char *reason, const char *found) {
    return problem_expected(problem, reason, found, NULL);
}

bool problem_expected(Problem *problem, const char *reason, const char *found,
                      const char *expected) {
    problem->reason = reason;
    problem->line = 0;
    utf8_copy_printable(problem->found, sizeof problem->found, found ? found : "");
    utf8_copy_printable(problem->expected, sizeof problem->expected, expected ? expected : "");
    return false;
}

void problem_write(const Problem *problem, const char *pattern, char *out, size_t size) {
    const char *const details[] = {"found", problem->found, "expected", problem->expected, NULL};
    utf8_fill(out, size, pattern, details);
}
