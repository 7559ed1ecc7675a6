#include "play/room/verdict.h"

#include "base/utf8.h"

Verdict verdict_of(Status status, const char *message) {
    Verdict verdict = {.status = status};
    utf8_copy_printable(verdict.message, sizeof verdict.message, message);
    return verdict;
}

Verdict verdict_from_problem(Status status, const Problem *problem) {
    Verdict verdict = {.status = status};
    problem_write(problem, problem->reason, verdict.message, sizeof verdict.message);
    return verdict;
}

Verdict verdict_of_memory(bool allocated) {
    return allocated ? VERDICT_OK : verdict_of(STATUS_NOT_STORED, "the server is out of memory");
}
